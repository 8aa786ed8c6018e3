-- Renames across the shaders and host code of shared_header/ with clangd. The steps run in order, on one session.

local editor = require('nvim')
local client, go_to, step = editor.client, editor.go_to, editor.step
local stop, text_of, wait_for = editor.stop, editor.text_of, editor.wait_for

local function step_with_clangd(name, run)
  if vim.fn.executable('clangd') == 1 then
    step(name, run)
  else
    io.write('skip  ', name, ': needs clangd\n')
  end
end

local shared_files = { 'burn.comp', 'clock.h', 'cool.comp', 'main.cc', 'spark.h' }

-- How often each file of shared_header/ has a word, as the editor holds the file.
local function count_of(word)
  local counts = {}
  for _, file in ipairs(shared_files) do
    local text = vim.fn.bufloaded(file) == 1 and text_of(vim.fn.bufnr(file)) or vim.fn.readblob(file)
    local _, count = text:gsub('%f[%w]' .. word .. '%f[%W]', '')
    counts[file] = count > 0 and count or nil
  end
  return counts
end

local function assert_counts(word, expected)
  local counts = count_of(word)
  assert(vim.deep_equal(counts, expected), word .. ': ' .. vim.inspect(counts) .. vim.inspect(editor.notices))
end

-- Renames a word as a user does, and gives the number of prompts and what the editor said.
local function rename(file, word, new_name)
  vim.cmd.drop(file)
  go_to(word)
  local prompts = 0
  editor.notices = {}
  vim.ui.input = function(options, on_confirm)
    assert(options.default == word, options.default)
    prompts = prompts + 1
    on_confirm(new_name)
  end
  vim.lsp.buf.rename()
  wait_for('the rename', function()
    return #editor.notices > 0 or next(count_of(new_name)) ~= nil
  end)
  -- A second client would have been asked by now.
  wait_for('the servers', function()
    return vim.iter(vim.lsp.get_clients()):all(function(each)
      return next(each.requests) == nil
    end)
  end)
  vim.wait(50)
  return prompts, table.concat(editor.notices, '\n')
end

local function assert_renames(file, word, new_name)
  local before = count_of(word)
  local prompts, said = rename(file, word, new_name)
  assert(prompts == 1 and said == '', ('%d prompts: %s'):format(prompts, said))
  assert_counts(new_name, before)
  assert_counts(word, {})
end

local function assert_refuses(file, word, new_name, reason)
  local before = count_of(word)
  local _, said = rename(file, word, new_name)
  assert(said:find(reason, 1, true), said)
  assert_counts(word, before)
end

-- Waits until clangd knows every C++ file that has the name, as it must to rename it.
local function wait_for_clangd(file, word, files)
  vim.cmd.drop(file)
  go_to(word)
  wait_for("clangd's index", function()
    local clangd = vim.lsp.get_clients({ name = 'clangd', bufnr = 0 })[1]
    local params = vim.lsp.util.make_position_params(0, 'utf-16')
    params.context = { includeDeclaration = true }
    local answer = clangd and clangd:request_sync('textDocument/references', params, 10000, 0)
    local uris = {}
    for _, place in ipairs(answer and answer.result or {}) do
      uris[place.uri] = true
    end
    return vim.tbl_count(uris) == files
  end)
end

step_with_clangd('a rename of host code alone leaves no server behind', function()
  vim.fn.mkdir('.git')
  local command = { directory = vim.fn.getcwd(), file = 'main.cc', command = 'c++ -c main.cc' }
  vim.fn.writefile({ vim.json.encode({ command }) }, 'compile_commands.json')
  vim.lsp.config('clangd', {
    cmd = { 'clangd', '--offset-encoding=utf-16', '--log=error' },
    filetypes = { 'cpp' },
    root_markers = { '.git' },
  })
  vim.lsp.enable('clangd')
  wait_for_clangd('main.cc', 'ticks', 2)
  assert_renames('main.cc', 'ticks', 'beats')
  wait_for('only clangd to run', function()
    return #vim.lsp.get_clients() == 1
  end)
end)

step_with_clangd('a rename from C++ that the shaders cannot take changes nothing', function()
  assert_refuses('main.cc', 'heat', 'sampler2D', '`sampler2D` is reserved')
end)

step_with_clangd('a rename from C++ reaches the header and shaders, none of which is open', function()
  assert(vim.fn.bufloaded('spark.h') + vim.fn.bufloaded('burn.comp') == 0)
  assert_counts('heat', { ['burn.comp'] = 1, ['cool.comp'] = 1, ['main.cc'] = 1, ['spark.h'] = 4 })
  assert_renames('main.cc', 'heat', 'warmth')
end)

step_with_clangd('a rename from a shared header prompts once, and follows unsaved text', function()
  vim.cmd('silent wall')
  vim.cmd.edit('spark.h')
  wait_for('the server', client)
  assert(client().offset_encoding ~= 'utf-16')
  wait_for_clangd('spark.h', 'warmth', 2)
  vim.api.nvim_buf_set_lines(vim.fn.bufnr('cool.comp'), 2, 2, true, { '// Unsaved.' })
  assert_renames('spark.h', 'warmth', 'glow')
end)

step_with_clangd("a header's names for one language alone are renamed too", function()
  vim.cmd('silent wall')
  assert_renames('spark.h', 'shaderOnly', 'inShaders')
  vim.cmd('silent wall')
  wait_for_clangd('spark.h', 'hostOnly', 2)
  assert_renames('spark.h', 'hostOnly', 'onHost')
end)

step_with_clangd('without clangd, a name that the host uses is not renamed', function()
  vim.cmd('silent wall')
  assert_refuses('burn.comp', 'glow', 'shine', 'Cannot rename `glow`')
  vim.lsp.enable('clangd', false)
  stop('clangd')
  assert_refuses('spark.h', 'glow', 'shine', 'Cannot rename `glow`')
  assert_renames('spark.h', 'age', 'seconds')
end)

editor.quit()
