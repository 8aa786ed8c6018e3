--- Other languages use some extensions too, so such a file has to have a line that only GLSL has.
---@param signs string[]
---@return fun(path: string, buffer: integer?): string?
local function glsl_if_it_has(signs)
  return function(_, buffer)
    for _, line in ipairs(buffer and vim.api.nvim_buf_get_lines(buffer, 0, 500, false) or {}) do
      for _, sign in ipairs(signs) do
        if line:find(sign) then
          return 'glsl'
        end
      end
    end
  end
end

local version = '^%s*#%s*version%s+%d%d%d'
local if_glsl = glsl_if_it_has({ version, '^void%s+main%s*%(', '^uniform%s', '^varying%s', '^layout%s*%(' })

---@type table<string, string>
local extensions = {}
for extension in vim.gsplit(
  'glslh glslinc glslv glslf glsli mesh gsh vshader fshader gshader tcs tsc tes tse vertex fragment geometry '
    .. 'vertexshader fragmentshader tesscontrol tesseval raygen intersect anyhit closest miss callable',
  ' '
) do
  extensions[extension] = 'glsl'
end

vim.filetype.add({
  extension = extensions,
  filename = { ['glslayout.json'] = 'jsonc' },
  pattern = {
    ['.*%.[vgf]s'] = if_glsl,
    ['.*%.[vfc]sh'] = if_glsl,
    ['.*%.task'] = if_glsl,
    ['.*%.compute'] = if_glsl,
    ['.*%.slang'] = glsl_if_it_has({ version }),
  },
})
