--- `:checkhealth glslayout`
local M = {}

---@param command string[]|function
local function check_server(command)
  if type(command) ~= 'table' then
    return vim.health.info('The server is reached through a function in `cmd`')
  end
  local path = vim.fn.exepath(command[1])
  if path == '' then
    return vim.health.error(('`%s` was not found'):format(command[1]), {
      'Put `glslayout` on PATH, or run `./dev install` in the checkout that holds this plugin',
      "Or name it: vim.lsp.config('glslayout', { cmd = { '/path/to/glslayout', '--stdio' } })",
    })
  end
  local run = vim.system({ path, '--version' }, { text = true }):wait()
  if run.code ~= 0 then
    return vim.health.error(('%s does not run: %s'):format(path, vim.trim(run.stderr)))
  end
  local release, compiler = run.stdout:match('([^\n]*)\n?([^\n]*)')
  vim.health.ok(('%s: %s'):format(path, release))
  if vim.startswith(compiler, 'glslayout-compiler') then
    vim.health.ok(compiler)
  else
    vim.health.warn('There will be no compile errors: ' .. compiler, 'Install glslayout again')
  end
end

function M.check()
  vim.health.start('glslayout')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or later is needed')
  end
  check_server(vim.lsp.config.glslayout.cmd)
  if vim.lsp.is_enabled and not vim.lsp.is_enabled('glslayout') then
    vim.health.warn('The server is not enabled', "Add vim.lsp.enable('glslayout') to init.lua")
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'glslayout' })) do
    vim.health.ok('Running in ' .. (client.root_dir or 'no workspace'))
  end
  vim.health.info('The log is ' .. vim.lsp.log.get_filename())
end

return M
