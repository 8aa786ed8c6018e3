---@type vim.lsp.Config
return {
  cmd = { 'glslayout', '--stdio' },
  filetypes = { 'glsl' },
  root_markers = { 'glslayout.json', '.git' },
}
