--- The commands that yank or open a block's host struct.
local scratch = require('glslayout.scratch')
local server = require('glslayout.server')

local M = {}

---@class glslayout.HostForm
---@field title string
---@field language 'c'|'cpp'|'rust'
---@field assertions boolean

---@class glslayout.ExportParams
---@field name string
---@field language ('c'|'cpp'|'rust')?
---@field assertions boolean?
---@field forms glslayout.HostForm[]? What to choose from, in the argument of a code action.

--- Asks which form, unless `params` names a language.
---@param params glslayout.ExportParams
---@param use fun(code: { text: string, languageId: string })
local function fetch(params, use)
  if params.language or not params.forms then
    return server.request('export', params, use, 'there is no block or struct here')
  end
  server.choose(params.forms, {
    prompt = 'Host code for ' .. params.name,
    format_item = function(form)
      return form.title
    end,
  }, function(form)
    fetch(vim.tbl_extend('force', params, form), use)
  end)
end

---@param params glslayout.ExportParams
function M.copy(params)
  fetch(params, function(code)
    vim.fn.setreg('"', code.text, 'l')
    if vim.fn.has('clipboard') == 1 then
      vim.fn.setreg('+', code.text, 'l')
    end
    server.notify('yanked the host code for ' .. params.name)
  end)
end

---@param params glslayout.ExportParams
function M.open(params)
  fetch(params, function(code)
    scratch.open_beside(code.text, code.languageId)
  end)
end

return M
