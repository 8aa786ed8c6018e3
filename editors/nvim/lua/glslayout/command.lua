--- The subcommands of `:GlslLayout`.
local server = require('glslayout.server')
local status = require('glslayout.status')

local M = {}

local facets = { 'stage', 'target', 'includer', 'variant' }

---@type table<string, fun(argument: string?)>
local subcommands = {
  map = function(name)
    require('glslayout.byte_map').show({ name = name })
  end,
  at = function(byte)
    require('glslayout.byte_map').show_byte(byte, {})
  end,
  spirv = require('glslayout.spirv').show,
  status = status.explain,
}
for _, facet in ipairs(facets) do
  subcommands[facet] = function(option)
    status.select(facet, option)
  end
end

---@return string[]
local function names()
  return vim.fn.sort(vim.tbl_keys(subcommands))
end

---@param words string[]
function M.run(words)
  local subcommand = subcommands[words[1] or 'map']
  if not subcommand then
    return server.notify(('"%s" is not one of: %s'):format(words[1], table.concat(names(), ', ')), vim.log.levels.WARN)
  end
  subcommand(words[2] and table.concat(words, ' ', 2))
end

---@param lead string
---@param line string
---@return string[]
function M.complete(lead, line)
  local subcommand = line:match('^%s*%S+%s+(%S+)%s')
  local candidates = not subcommand and names() or vim.list_contains(facets, subcommand) and status.options(subcommand)
  return vim.tbl_filter(function(candidate)
    return vim.startswith(candidate, lead)
  end, candidates or {})
end

return M
