---@type vim.lsp.Config
return {
  cmd = { "allot", "lsp" },
  filetypes = { "allot", "yaml" },
  root_markers = { "allot.toml", ".git" },
  capabilities = {
    -- Off by default on Linux. Without it, a change on disk is seen only at the next save.
    workspace = { didChangeWatchedFiles = { dynamicRegistration = true } },
  },
  ---@param client vim.lsp.Client
  ---@param buffer integer
  on_attach = function(client, buffer)
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
    vim.lsp.completion.enable(true, client.id, buffer)
    if vim.lsp.codelens.enable then
      vim.lsp.codelens.enable(true, { bufnr = buffer })
    end
  end,
}
