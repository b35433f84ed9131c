module admit

go 1.22
