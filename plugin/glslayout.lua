-- Neovim's plugin managers look only at the root of a repository. This leads them to the plugin in editors/nvim.
local this_file = vim.fs.normalize(vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p'))
local plugin = vim.fs.joinpath(vim.fs.dirname(vim.fs.dirname(this_file)), 'editors/nvim')

vim.opt.runtimepath:append(plugin)
dofile(plugin .. '/ftdetect/glslayout.lua')
dofile(plugin .. '/plugin/glslayout.lua')
