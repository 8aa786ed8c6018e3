--- Buffers for text that the server writes.
local M = {}

---@param buffer integer
---@param text string
function M.set_text(buffer, text)
  local was_modifiable = vim.bo[buffer].modifiable
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, vim.split(text, '\n', { trimempty = true }))
  vim.bo[buffer].modifiable = was_modifiable
end

---@param text string
---@param filetype string
---@return integer buffer
function M.open_beside(text, filetype)
  local buffer = vim.api.nvim_create_buf(false, true)
  M.set_text(buffer, text)
  vim.bo[buffer].bufhidden = 'wipe'
  vim.api.nvim_open_win(buffer, true, { vertical = true })
  vim.bo[buffer].filetype = filetype
  return buffer
end

return M
