--- Which buffers the server sees.
local M = {}

local host_extensions = vim.split('h hh hpp hxx inl inc c cc cpp cxx cppm ixx m mm cu rs', ' ')

--- The server on PATH, or else the one built in the checkout that holds this plugin.
---@return string
function M.executable()
  local this_file = vim.fs.abspath(debug.getinfo(1, 'S').source:sub(2))
  local built = vim.fs.normalize(vim.fs.dirname(this_file) .. '/../../../../build/bin/glslayout')
  return vim.fn.executable('glslayout') == 0 and vim.fn.executable(built) == 1 and built or 'glslayout'
end

---@param client vim.lsp.Client
---@param buffer integer
---@return boolean
local function is_host_file_for(client, buffer)
  local path = vim.api.nvim_buf_get_name(buffer)
  return vim.list_contains(host_extensions, vim.fn.fnamemodify(path, ':e'))
    and client.root_dir ~= nil
    and vim.fs.relpath(client.root_dir, path) ~= nil
end

--- Whether host code seems to have a shader in a string. The server decides.
---@param buffer integer
---@return boolean
local function embeds_shader(buffer)
  local text = table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), '\n')
  local signs = { '#version', 'gl_Position', 'gl_FragColor', 'glsl`', 'glsl */', '"glsl(', '"GLSL(', 'mainImage', 'x-shader' }
  return not vim.startswith(vim.bo[buffer].filetype, 'json')
    and vim.iter(signs):any(function(sign)
      return text:find(sign, 1, true) ~= nil
    end)
end

--- Shaders, host code that embeds one, and glslayout.json start a server.
--- Any other C, C++ or Rust file only joins one that is running.
---@param buffer integer
---@param on_dir fun(root: string?)
function M.root_dir(buffer, on_dir)
  local name = vim.fs.basename(vim.api.nvim_buf_get_name(buffer))
  if vim.bo[buffer].filetype == 'glsl' or name == 'glslayout.json' or embeds_shader(buffer) then
    return on_dir(vim.fs.root(buffer, { 'glslayout.json', '.git' }))
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'glslayout' })) do
    if is_host_file_for(client, buffer) then
      return on_dir(client.root_dir)
    end
  end
end

--- Gives a new server the host files that were opened before it.
---@param client vim.lsp.Client
function M.open_host_files(client)
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buffer) and is_host_file_for(client, buffer) then
      vim.lsp.buf_attach_client(buffer, client.id)
    end
  end
end

--- Turns on inlay hints and code lenses, except in host files with no shader, where that would only turn on another
--- server's.
---@param buffer integer
function M.show_annotations(_, buffer)
  if vim.bo[buffer].filetype ~= 'glsl' and not embeds_shader(buffer) then
    return
  end
  vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  if vim.fn.has('nvim-0.12') == 1 then
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  end
end

return M
