--- One rename for host code and shaders.
---
--- Neovim renames with each of a buffer's clients in turn, and a name in a shared header needs two at once. So ours
--- steps back wherever the host language's client renames, and completes that client's answers before their handler
--- sees them. That serves plugins with a prompt or a handler of their own too.
local borrowed_server = require('glslayout.borrowed_server')
local edits = require('glslayout.edits')
local server = require('glslayout.server')

local M = {}

local prepare_rename, rename = 'textDocument/prepareRename', 'textDocument/rename'
local host_filetypes = { 'c', 'cpp', 'objc', 'objcpp', 'cuda' }
--- No shader includes these, so a rename within them asks us nothing.
local source_extensions = { 'c', 'cc', 'cpp', 'cxx', 'm', 'mm', 'cu' }

--- The host languages' clients, each with the `request` that it had before we wrapped it.
---@type table<vim.lsp.Client, function>
local hosts = setmetatable({}, { __mode = 'k' })

--- Suspends the running coroutine until `begin` calls back.
---@async
---@param begin fun(resume: function)
---@return any ...
local function await(begin)
  local thread = coroutine.running()
  begin(vim.schedule_wrap(function(...)
    assert(coroutine.resume(thread, ...))
  end))
  return coroutine.yield()
end

---@param reason string
---@return lsp.ResponseError
local function refusal(reason)
  return { code = vim.lsp.protocol.ErrorCodes.RequestFailed, message = 'glslayout: ' .. reason }
end

--- Sends our server a request about a position of the host's.
---@async
---@param ours vim.lsp.Client
---@param host vim.lsp.Client
---@param method string
---@param params lsp.TextDocumentPositionParams
---@return lsp.ResponseError?, any
local function ask(ours, host, method, params)
  local convert = edits.converter(vim.uri_to_bufnr(params.textDocument.uri), host.offset_encoding, ours.offset_encoding)
  params = vim.tbl_extend('force', params, { position = convert(params.position) })
  local problem, result = await(function(resume)
    -- With no buffer named, Neovim first sends the pending changes of all of them.
    if not ours:request(method, params, resume) then
      resume({ message = 'The server has stopped.' })
    end
  end)
  return problem and refusal(problem.message), result
end

---@param buffer integer
---@return boolean
local function may_be_shared(buffer)
  return not vim.list_contains(source_extensions, vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buffer), ':e'))
end

--- What the shaders need for the host's edits in `headers`, in the host's encoding. Every place is accounted for, since
--- one symbol of C++ may be none or several in GLSL.
---@async
---@param ours vim.lsp.Client
---@param host vim.lsp.Client
---@param headers glslayout.Edits
---@param new_name string
---@return lsp.ResponseError?, lsp.WorkspaceEdit?
local function rename_in_shaders(ours, host, headers, new_name)
  local found = {}
  for header, list in pairs(headers) do
    for _, edit in ipairs(list) do
      if not edits.has_edit_at(edits.by_buffer(found)[header], edit.range.start) then
        local problem, result = ask(ours, host, rename, {
          textDocument = { uri = vim.uri_from_bufnr(header) },
          position = edit.range.start,
          newName = new_name,
          renamesHostCode = true,
        })
        if problem then
          return problem
        elseif not result then
          break -- No shader includes this header.
        end
        edits.merge(found, host.offset_encoding, result, ours.offset_encoding)
      end
    end
  end
  return nil, found
end

---@return table<integer, integer>
local function change_counts()
  local counts = {}
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    counts[buffer] = vim.api.nvim_buf_is_loaded(buffer) and vim.api.nvim_buf_get_changedtick(buffer) or nil
  end
  return counts
end

---@async
---@param host vim.lsp.Client
---@param workspace_edit lsp.WorkspaceEdit
---@param new_name string
---@return lsp.ResponseError?, lsp.WorkspaceEdit?
local function add_shaders(host, workspace_edit, new_name)
  local headers = {}
  for buffer, list in pairs(edits.by_buffer(workspace_edit)) do
    headers[buffer] = may_be_shared(buffer) and list or nil
  end
  local counts = change_counts()
  local ours = next(headers)
    and await(function(resume)
      borrowed_server.borrow(vim.tbl_keys(headers), host.root_dir, resume)
    end)
  if not ours then
    return nil, workspace_edit
  end
  local problem, in_shaders = rename_in_shaders(ours, host, headers, new_name)
  borrowed_server.give_back(ours)
  if not in_shaders then
    return problem
  end
  edits.merge(workspace_edit, host.offset_encoding, in_shaders, host.offset_encoding)
  for buffer in pairs(edits.by_buffer(workspace_edit)) do
    if vim.bo[buffer].modified and vim.api.nvim_buf_get_changedtick(buffer) ~= counts[buffer] then
      return refusal('The text changed while the edit was worked out.')
    end
  end
  return nil, workspace_edit
end

--- Whether the host sees a name to rename. It sees none in a branch that only shaders read.
---@async
---@param host vim.lsp.Client
---@param context lsp.HandlerContext
---@return boolean
local function sees_name(host, context)
  local place = { textDocument = context.params.textDocument, position = context.params.position }
  local _, range = await(function(resume)
    if not hosts[host](host, prepare_rename, place, resume, context.bufnr) then
      resume()
    end
  end)
  return range ~= nil
end

--- Each takes the host's answer to a request, and gives the answer for both languages.
---@type table<string, async fun(host: vim.lsp.Client, problem: table?, result: any, context: table): table?, any>
local completions = {
  [prepare_rename] = function(host, problem, result, context)
    local ours = server.client(context.bufnr)
    if result or not ours then
      return problem, result
    end
    local our_problem, range = ask(ours, host, prepare_rename, context.params)
    if range then
      return nil, edits.convert_range(range, edits.converter(context.bufnr, ours.offset_encoding, host.offset_encoding))
    elseif problem and our_problem then
      our_problem.message = problem.message .. '\n' .. our_problem.message
    end
    return our_problem or problem
  end,

  [rename] = function(host, problem, result, context)
    if result then
      return add_shaders(host, result, context.params.newName)
    end
    local ours = server.client(context.bufnr)
    if not ours or sees_name(host, context) then
      return problem
    end
    local our_problem, found = ask(ours, host, rename, context.params)
    if not found then
      return our_problem or problem
    end
    local converted = {}
    edits.merge(converted, host.offset_encoding, found, ours.offset_encoding)
    return nil, converted
  end,
}

---@param host vim.lsp.Client
local function complete_answers_of(host)
  local request = host.request
  hosts[host] = request
  function host.request(self, method, params, handler, ...)
    local complete = completions[method]
    if not complete then
      return request(self, method, params, handler, ...)
    end
    handler = handler or host.handlers[method] or vim.lsp.handlers[method]
    local on_answer = coroutine.wrap(function(problem, result, context)
      problem, result = complete(host, problem, result, context)
      -- A prompt may itself yield, if it finds that it runs in a coroutine.
      vim.schedule(function()
        handler(problem, result, context)
      end)
    end)
    return request(self, method, params, on_answer, ...)
  end
end

---@param ours vim.lsp.Client
local function leave_renames_to_hosts(ours)
  local supports_method = ours.supports_method
  function ours.supports_method(self, method, buffer, ...)
    if method == rename and type(buffer) == 'number' then
      for _, client in ipairs(vim.lsp.get_clients({ bufnr = buffer })) do
        if hosts[client] and client:supports_method(rename, buffer) then
          return false
        end
      end
    end
    return supports_method(self, method, buffer, ...)
  end
end

---@type table<vim.lsp.Client, true>
local wrapped = setmetatable({}, { __mode = 'k' })

--- To be called whenever any client attaches to a buffer.
---@param client vim.lsp.Client
---@param buffer integer
function M.on_attach(client, buffer)
  if wrapped[client] or not vim.list_contains(host_filetypes, vim.bo[buffer].filetype) then
    return
  end
  wrapped[client] = true
  if client.name == 'glslayout' or client.name == borrowed_server.name then
    leave_renames_to_hosts(client)
  else
    complete_answers_of(client)
  end
end

return M
