-- Shader extensions that Neovim does not know. `.vs` and `.fs` are left alone, since F# and Forth use `.fs` too.
vim.filetype.add({
  extension = { mesh = 'glsl', task = 'glsl', vsh = 'glsl', fsh = 'glsl' },
})
