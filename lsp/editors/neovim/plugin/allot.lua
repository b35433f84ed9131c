vim.lsp.enable("allot")
