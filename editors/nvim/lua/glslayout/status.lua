--- The stage, target, includer and variant with which a shader is read.
local choices = require('glslayout.choices')
local server = require('glslayout.server')

local M = {}

---@class glslayout.Status
---@field stage string
---@field stageReason string
---@field target string
---@field targetReason string
---@field dialect string?
---@field dialectReason string?
---@field version integer
---@field config string?
---@field includer string?
---@field includers string[]
---@field variant string?
---@field variants string[]

---@alias glslayout.Facet 'stage'|'target'|'includer'|'variant'

local automatic = 'auto'
local not_a_shader = 'no shader includes this file'
local stages = vim.split('vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall', ' ')
local targets = vim.split('vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4 opengl opengl-spirv webgl', ' ')

---@param uri string
---@return string
local function short_path(uri)
  return vim.fn.fnamemodify(vim.uri_to_fname(uri), ':~:.')
end

--- Neovim decodes a null as `vim.NIL` or as nil, depending on its version.
---@param status table
---@return glslayout.Status
local function without_nulls(status)
  return vim.tbl_map(function(value)
    return value ~= vim.NIL and value or nil
  end, status)
end

---@param buffer integer
---@param status glslayout.Status?
local function remember(buffer, status)
  if vim.api.nvim_buf_is_valid(buffer) then
    vim.b[buffer].glslayout = status and without_nulls(status)
    vim.cmd.redrawstatus({ bang = true })
    vim.api.nvim_exec_autocmds('User', { pattern = 'GlslLayoutStatus', modeline = false })
  end
end

---@param buffer integer
function M.refresh(buffer)
  local client = server.client(buffer)
  if client then
    client:request('glslayout/status', { textDocument = { uri = vim.uri_from_bufnr(buffer) } }, function(_, status)
      remember(buffer, status)
    end, buffer)
  end
end

--- Such as `comp · vulkan1.3 · in cull.comp`. Empty for a buffer that is no shader.
---@param buffer integer?
---@return string
function M.summary(buffer)
  local status = vim.b[buffer or 0].glslayout ---@type glslayout.Status?
  if not status then
    return ''
  end
  local facts = { status.stage, status.target }
  facts[#facts + 1] = status.dialect
  facts[#facts + 1] = status.includer and 'in ' .. vim.fs.basename(vim.uri_to_fname(status.includer))
  facts[#facts + 1] = status.variant
  return table.concat(facts, ' · ')
end

function M.explain()
  server.request('status', {}, function(result)
    local status = without_nulls(result)
    vim.notify(table.concat({
      ('stage     %s, because %s'):format(status.stage, status.stageReason),
      ('target    %s, because %s'):format(status.target, status.targetReason),
      ('dialect   %s'):format(status.dialect and status.dialect .. ', because ' .. status.dialectReason or 'none'),
      ('version   %d'):format(status.version),
      ('includer  %s'):format(status.includer and short_path(status.includer) or 'none'),
      ('variant   %s'):format(status.variant or 'none'),
      ('config    %s'):format(status.config or 'none'),
    }, '\n'))
  end, not_a_shader)
end

--- What can be chosen in the current buffer.
---@param facet glslayout.Facet
---@return string[]
function M.options(facet)
  local status = vim.b.glslayout or { includers = {}, variants = {} }
  local options =
    { stage = stages, target = targets, includer = vim.tbl_map(short_path, status.includers), variant = status.variants }
  return vim.list_extend({ automatic }, options[facet])
end

---@param facet glslayout.Facet
---@param option string? One of `options(facet)`. Without it, the user is asked.
function M.select(facet, option)
  local buffer = vim.api.nvim_get_current_buf()
  if not option then
    return server.choose(M.options(facet), { prompt = 'Read this shader with the ' .. facet }, function(chosen)
      M.select(facet, chosen)
    end)
  end
  local value = option
  if option == automatic then
    value = ''
  elseif facet == 'includer' then
    value = vim.uri_from_fname(vim.fs.abspath(option))
  end
  local uri = vim.uri_from_bufnr(buffer)
  server.request('select', { [facet] = value }, function(status)
    choices.store(uri, facet, value)
    remember(buffer, status)
    server.notify(M.summary(buffer))
  end, not_a_shader)
end

return M
