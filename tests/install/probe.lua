-- Runs in a Neovim that has just installed the plugin, with faulty.comp open.

local function has_diagnostic(line, rule)
  return vim.iter(vim.diagnostic.get(0, { lnum = line - 1 })):any(function(each)
    return each.code == rule
  end)
end

local function probe()
  local has_all_faults = vim.wait(60000, function()
    return has_diagnostic(11, 'cast-head-mismatch')
      and has_diagnostic(12, 'glslang')
      and has_diagnostic(15, 'host-mismatch')
      and has_diagnostic(16, 'host-mismatch')
  end)
  assert(has_all_faults, 'the diagnostics are ' .. vim.inspect(vim.diagnostic.get(0)))

  vim.fn.search('vec3 \\zsplace')
  local params = vim.lsp.util.make_position_params(0, 'utf-8')
  local hover = vim.inspect(vim.lsp.buf_request_sync(0, 'textDocument/hover', params, 60000))
  assert(hover:find('offset 16'), hover)

  assert(vim.fn.exists(':GlslLayout') == 2, 'the command is missing')
  assert(vim.filetype.match({ filename = 'a.mesh' }) == 'glsl', 'the file types are missing')
  vim.cmd.help('glslayout')
end

local ok, problem = pcall(probe)
io.write(ok and '' or problem .. '\n')
vim.cmd.cquit({ count = ok and 0 or 1 })
