--- Requests to the server of the current buffer.
local M = {}

---@param message string
---@param level vim.log.levels?
function M.notify(message, level)
  vim.notify('glslayout: ' .. message, level)
end

---@param buffer integer
---@return vim.lsp.Client?
function M.client(buffer)
  return vim.lsp.get_clients({ name = 'glslayout', bufnr = buffer })[1]
end

--- Sends `glslayout/NAME`. The document and position are the cursor's unless `params` has them.
---@param name string
---@param params table
---@param on_result fun(result: any, client: vim.lsp.Client) Not called if the server refuses or has no answer.
---@param if_empty string What to say if it has no answer.
function M.request(name, params, on_result, if_empty)
  local client = M.client(0)
  if not client then
    return M.notify('no server is attached to this buffer. See :checkhealth glslayout', vim.log.levels.WARN)
  end
  params = vim.tbl_extend('keep', params, vim.lsp.util.make_position_params(0, client.offset_encoding))
  client:request('glslayout/' .. name, params, function(refusal, result)
    if refusal then
      M.notify(refusal.message, vim.log.levels.WARN)
    elseif result == nil then
      M.notify(if_empty)
    else
      on_result(result, client)
    end
  end, 0)
end

return M
