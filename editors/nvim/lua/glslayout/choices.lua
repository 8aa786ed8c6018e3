--- The stages, targets, includers and variants that the user has chosen, kept for each new server.
local M = {}

local function path()
  return vim.fs.joinpath(vim.fn.stdpath('state'), 'glslayout-choices.json')
end

--- It is read each time, since another Neovim may have written it.
---@return table<string, table<glslayout.Facet, string>> by_uri
local function read()
  local is_read, choices = pcall(function()
    return vim.json.decode(vim.fn.readblob(path()))
  end)
  return is_read and type(choices) == 'table' and choices or {}
end

---@param uri string
---@param facet glslayout.Facet
---@param value string Empty for automatic, which need not be stored.
function M.store(uri, facet, value)
  local choices = read()
  local choice = choices[uri] or {}
  choice[facet] = value ~= '' and value or nil
  choices[uri] = next(choice) and choice or nil
  vim.fn.mkdir(vim.fs.dirname(path()), 'p')
  vim.fn.writefile({ vim.json.encode(choices) }, path())
end

--- Adds the choices in a server's folder to its `initialize` request.
---@param params lsp.InitializeParams
---@param config vim.lsp.ClientConfig
function M.send(params, config)
  local choices = {}
  for uri, choice in pairs(read()) do
    if not config.root_dir or vim.fs.relpath(config.root_dir, vim.uri_to_fname(uri)) then
      table.insert(choices, vim.tbl_extend('error', choice, { textDocument = { uri = uri } }))
    end
  end
  params.initializationOptions = vim.tbl_extend('force', params.initializationOptions or {}, { choices = choices })
end

return M
