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

--- Like `vim.ui.select`, but calls `on_choice` only for a choice, and in the buffer from which the user was asked.
---@generic T
---@param items T[]
---@param options { prompt: string, format_item: (fun(item: T): string)? }
---@param on_choice fun(item: T)
function M.choose(items, options, on_choice)
  local buffer = vim.api.nvim_get_current_buf()
  vim.ui.select(items, options, function(item)
    if item then
      vim.api.nvim_buf_call(buffer, function()
        on_choice(item)
      end)
    end
  end)
end

---@class glslayout.View A byte map or SPIR-V.
---@field title string
---@field subject { name: string?, castTo: string? }
---@field bookmark any

--- The parameters that ask for the same view again after an edit, even one that renames its subject.
---@param shader integer
---@param view glslayout.View
---@return table
function M.params_to_follow(shader, view)
  return vim.tbl_extend('error', view.subject, {
    textDocument = { uri = vim.uri_from_bufnr(shader) },
    bookmark = view.bookmark,
  })
end

return M
