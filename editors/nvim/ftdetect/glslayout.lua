--- Other languages use these extensions too, so a file has to say that it is GLSL.
---@param buffer integer?
---@return string?
local function glsl_if_versioned(_, buffer)
  for _, line in ipairs(buffer and vim.api.nvim_buf_get_lines(buffer, 0, 100, false) or {}) do
    if line:find('^%s*#%s*version%s+%d%d%d') then
      return 'glsl'
    end
  end
end

vim.filetype.add({
  extension = { mesh = 'glsl', task = 'glsl', vsh = 'glsl', gsh = 'glsl', fsh = 'glsl' },
  filename = { ['glslayout.json'] = 'jsonc' },
  pattern = { ['.*%.[vgf]s'] = glsl_if_versioned },
})
