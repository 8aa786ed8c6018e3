-- Drives the plugin and the server in the Neovim that runs the test, and counts the steps that fail.

vim.o.showmode, vim.o.swapfile = false, false
vim.lsp.enable('glslayout')

local editor = { notices = {} }

vim.notify = function(message)
  table.insert(editor.notices, message)
end

function editor.text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), '\n')
end

function editor.wait_for(what, condition)
  assert(vim.wait(60000, condition, 20), 'timed out waiting for ' .. what)
end

function editor.client()
  return vim.lsp.get_clients({ name = 'glslayout', bufnr = 0 })[1]
end

function editor.go_to(text)
  vim.cmd('1')
  assert(vim.fn.search('\\V' .. text, 'c') > 0, text .. ' is not in the buffer')
end

function editor.stop(name)
  for _, each in ipairs(vim.lsp.get_clients({ name = name })) do
    each:stop()
  end
  editor.wait_for(name .. ' to stop', function()
    return #vim.lsp.get_clients({ name = name }) == 0
  end)
end

local failures = 0
function editor.step(name, run)
  local ok, problem = xpcall(run, debug.traceback)
  io.write(ok and 'ok    ' or 'FAIL  ', name, '\n', ok and '' or problem .. '\n')
  failures = failures + (ok and 0 or 1)
end

function editor.quit()
  vim.cmd.cquit({ count = failures })
end

return editor
