--- A server that knows some headers' shaders, even if none of them is open.
local M = {}

--- It differs from that of the lasting servers, so that no shader joins a server that is about to stop.
M.name = 'glslayout-rename'

---@param client vim.lsp.Client
---@param headers integer[]
---@return boolean
local function holds_all(client, headers)
  return client.root_dir ~= nil
    and vim.iter(headers):all(function(header)
      return vim.fs.relpath(client.root_dir, vim.api.nvim_buf_get_name(header)) ~= nil
    end)
end

---@param client vim.lsp.Client
---@param buffers integer[]
local function share_unsaved(client, buffers)
  for _, buffer in ipairs(buffers) do
    if vim.bo[buffer].modified then
      vim.lsp.buf_attach_client(buffer, client.id)
    end
  end
end

---@param root string
---@param on_ready fun(client: vim.lsp.Client)
---@return boolean is_starting
local function start(root, on_ready)
  local config = vim.deepcopy(vim.lsp.config.glslayout)
  config.name, config.root_dir, config.on_attach = M.name, root, nil
  local function ignore() end
  config.handlers = { ['textDocument/publishDiagnostics'] = ignore, ['glslayout/statusChanged'] = ignore }
  config.on_init = vim.schedule_wrap(function(client)
    share_unsaved(
      client,
      vim.tbl_filter(function(buffer)
        return vim.bo[buffer].buftype == '' and vim.list_contains(config.filetypes, vim.bo[buffer].filetype)
      end, vim.api.nvim_list_bufs())
    )
    on_ready(client)
  end)
  local function never()
    return false
  end
  return vim.lsp.start(config, { attach = false, silent = true, reuse_client = never }) ~= nil
end

--- Calls `use` with a running server, or else with a new one, which `give_back` stops. It gets none if glslayout is
--- not enabled or not installed.
---@param headers integer[]
---@param host_root string? The project's folder, if nothing else marks it.
---@param use fun(client: vim.lsp.Client?)
function M.borrow(headers, host_root, use)
  ---@param client vim.lsp.Client
  local function on_ready(client)
    share_unsaved(client, headers)
    use(client)
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'glslayout' })) do
    if holds_all(client, headers) and not client:is_stopped() then
      return on_ready(client)
    end
  end
  local path = vim.api.nvim_buf_get_name(headers[1])
  local root = vim.fs.root(path, '.git') or vim.fs.root(path, 'glslayout.json') or host_root or vim.fs.dirname(path)
  -- `is_enabled` is new in Neovim 0.11.2.
  if not (vim.lsp.is_enabled and vim.lsp.is_enabled('glslayout') and start(root, on_ready)) then
    use(nil)
  end
end

---@param client vim.lsp.Client
function M.give_back(client)
  if client.name == M.name then
    client:stop()
  end
end

return M
