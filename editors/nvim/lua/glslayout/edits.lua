--- Text edits from servers that may count columns differently, and may spell one file's URI differently.
local M = {}

---@alias glslayout.Encoding 'utf-8'|'utf-16'|'utf-32'
---@alias glslayout.Edits table<integer, lsp.TextEdit[]> By buffer, which need not be loaded.

--- Converts positions in a buffer from one encoding to another, without loading it.
---@param buffer integer
---@param from glslayout.Encoding
---@param to glslayout.Encoding
---@return fun(position: lsp.Position): lsp.Position
function M.converter(buffer, from, to)
  local lines = vim.api.nvim_buf_is_loaded(buffer) and vim.api.nvim_buf_get_lines(buffer, 0, -1, true)
    or vim.fn.readfile(vim.api.nvim_buf_get_name(buffer))
  return function(position)
    local line = lines[position.line + 1] or ''
    local byte = vim.str_byteindex(line, from, position.character, false)
    return { line = position.line, character = vim.str_utfindex(line, to, byte, false) }
  end
end

---@param range lsp.Range
---@param convert fun(position: lsp.Position): lsp.Position
---@return lsp.Range
function M.convert_range(range, convert)
  return { start = convert(range.start), ['end'] = convert(range['end']) }
end

--- The lists are those of `workspace_edit` itself.
---@param workspace_edit lsp.WorkspaceEdit
---@return glslayout.Edits
function M.by_buffer(workspace_edit)
  local edits = {}
  if workspace_edit.documentChanges then
    for _, change in ipairs(workspace_edit.documentChanges) do
      if change.edits then
        edits[vim.uri_to_bufnr(change.textDocument.uri)] = change.edits
      end
    end
  else
    for uri, list in pairs(workspace_edit.changes or {}) do
      edits[vim.uri_to_bufnr(uri)] = list
    end
  end
  return edits
end

---@param list lsp.TextEdit[]?
---@param position lsp.Position
---@return boolean
function M.has_edit_at(list, position)
  return vim.iter(list or {}):any(function(edit)
    return edit.range.start.line == position.line and edit.range.start.character == position.character
  end)
end

---@param workspace_edit lsp.WorkspaceEdit
---@param buffer integer
---@return lsp.TextEdit[]
local function add_file(workspace_edit, buffer)
  local uri, list = vim.uri_from_bufnr(buffer), {}
  if workspace_edit.documentChanges then
    -- Neovim 0.11 and 0.12 want different values for "no version", and both take 0 for it.
    table.insert(workspace_edit.documentChanges, { textDocument = { uri = uri, version = 0 }, edits = list })
  else
    workspace_edit.changes = workspace_edit.changes or {}
    workspace_edit.changes[uri] = list
  end
  return list
end

--- Adds those edits of `other` that `workspace_edit` lacks.
---@param workspace_edit lsp.WorkspaceEdit
---@param encoding glslayout.Encoding
---@param other lsp.WorkspaceEdit
---@param other_encoding glslayout.Encoding
function M.merge(workspace_edit, encoding, other, other_encoding)
  local lists = M.by_buffer(workspace_edit)
  for buffer, edits in pairs(M.by_buffer(other)) do
    local list = lists[buffer] or add_file(workspace_edit, buffer)
    local convert = M.converter(buffer, other_encoding, encoding)
    for _, edit in ipairs(edits) do
      local range = M.convert_range(edit.range, convert)
      if not M.has_edit_at(list, range.start) then
        table.insert(list, { range = range, newText = edit.newText })
      end
    end
  end
end

return M
