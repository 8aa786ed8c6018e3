--- Text that the server writes: host structs and SPIR-V.
local server = require('glslayout.server')

local M = {}

---@class glslayout.ExportParams
---@field name string
---@field language 'c'|'cpp'|'rust'
---@field assertions boolean

local no_such_type = 'there is no block or struct here'

---@param text string
---@param filetype string
local function open_beside(text, filetype)
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, vim.split(text, '\n', { trimempty = true }))
  vim.bo[buffer].bufhidden = 'wipe'
  vim.api.nvim_open_win(buffer, true, { vertical = true })
  vim.bo[buffer].filetype = filetype
end

---@param params glslayout.ExportParams
function M.copy_host_code(params)
  server.request('export', params, function(code)
    vim.fn.setreg('"', code.text, 'l')
    if vim.fn.has('clipboard') == 1 then
      vim.fn.setreg('+', code.text, 'l')
    end
    server.notify('yanked the host code for ' .. params.name)
  end, no_such_type)
end

---@param params glslayout.ExportParams
function M.open_host_code(params)
  server.request('export', params, function(code)
    open_beside(code.text, code.languageId)
  end, no_such_type)
end

function M.show_spirv()
  server.request('spirv', {}, function(spirv)
    open_beside(spirv.text, 'spirv')
  end, no_such_type)
end

return M
