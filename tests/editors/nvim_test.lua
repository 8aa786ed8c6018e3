-- Tries the plugin's features on workspace/. The steps run in order, on one session.

local editor = require('nvim')
local client, go_to, step = editor.client, editor.go_to, editor.step
local stop, text_of, wait_for = editor.stop, editor.text_of, editor.wait_for

-- Waits until the text that `read` gives holds `expected`.
local function expect(expected, read)
  local text
  local found = vim.wait(60000, function()
    text = read() or ''
    return text:find(expected, 1, true) ~= nil
  end, 20)
  assert(found, ('expected "%s" in:\n%s\nnotices: %s'):format(expected, text, vim.inspect(editor.notices)))
end

local function this_buffer()
  return text_of(0)
end

local function type_keys(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), 'mtx', false)
end

local function expect_hover(text, expected)
  go_to(text)
  vim.lsp.buf.hover()
  local window
  expect(expected, function()
    window = vim.b.lsp_floating_preview
    return window and vim.api.nvim_win_is_valid(window) and text_of(vim.api.nvim_win_get_buf(window))
  end)
  vim.api.nvim_win_close(window, true)
end

local function diagnostics()
  return table.concat(
    vim.tbl_map(function(each)
      return ('%d: %s: %s'):format(each.lnum + 1, each.code, each.message)
    end, vim.diagnostic.get(0)),
    '\n'
  )
end

-- `form` answers the question that the action then asks.
local function choose_code_action(pattern, form)
  local titles = {}
  vim.ui.select = function(items, options, on_choice)
    if options.kind ~= 'codeaction' then
      return on_choice(vim.iter(items):find(function(item)
        return options.format_item(item) == form
      end))
    end
    titles = vim.tbl_map(function(item)
      return item.action.title
    end, items)
    on_choice(vim.iter(items):find(function(item)
      return item.action.title:find(pattern)
    end))
  end
  vim.lsp.buf.code_action()
  wait_for('code actions', function()
    return #titles > 0
  end)
  assert(table.concat(titles, '\n'):find(pattern), pattern .. ' is not in ' .. vim.inspect(titles))
end

-- The inlay hints of the current buffer, as `line: label`.
local function hints()
  local lines = vim.tbl_map(function(found)
    return ('%d: %s'):format(found.inlay_hint.position.line + 1, found.inlay_hint.label)
  end, vim.lsp.inlay_hint.get({ bufnr = 0 }))
  return table.concat(lines, '\n')
end

step('file types', function()
  local function type_of(name, line)
    local buffer = vim.api.nvim_create_buf(false, true)
    vim.api.nvim_buf_set_lines(buffer, 0, -1, true, { line })
    return vim.filetype.match({ filename = name, buf = buffer })
  end
  assert(type_of('a.mesh', '') == 'glsl')
  assert(type_of('a.fs', '#version 330 core') == 'glsl')
  assert(type_of('a.fs', 'let x = 1') == 'fsharp')
  assert(type_of('a.vsh', 'uniform mat4 m;') == 'glsl' and type_of('a.vsh', 'import os') ~= 'glsl')
  assert(type_of('a.slang', '#version 450') == 'glsl' and type_of('a.slang', 'void main() {}') ~= 'glsl')
end)

step('a header alone starts no server, and joins when a shader does', function()
  vim.cmd.edit('mote.h')
  local header = vim.api.nvim_get_current_buf()
  vim.wait(100)
  assert(#vim.lsp.get_clients({ _uninitialized = true }) == 0)
  vim.cmd.edit('swarm.comp')
  wait_for('the server', function()
    return client() and client().attached_buffers[header] ~= nil
  end)
end)

step('hover', function()
  expect_hover('centre;', 'offset 16')
  expect_hover('drift', 'offset 112')
end)

step('a diagnostic follows typing, and so does the hover', function()
  go_to('uint alive')
  type_keys('Odvec4 wide;<Esc>')
  expect_hover('centre;', 'offset 48')
  go_to('swarm.motes')
  type_keys('Omissing = 1;<Esc>')
  expect('12: glslang:', diagnostics)
  vim.cmd('silent undo 0')
  wait_for('the error to go', function()
    return not diagnostics():find('glslang')
  end)
end)

step('the status names the variant, which can be switched', function()
  expect('comp · vulkan1.3 · single', require('glslayout.status').summary)
  assert(vim.deep_equal(vim.fn.getcompletion('GlslLayout variant ', 'cmdline'), { 'auto', 'single', 'wide' }))
  vim.cmd('GlslLayout variant wide')
  expect('wide', require('glslayout.status').summary)
  expect_hover('drift', 'offset 160')
  vim.cmd('GlslLayout variant auto')
  expect('single', require('glslayout.status').summary)
end)

step('a header is read through its includer, and one that no shader includes is left alone', function()
  vim.cmd.edit('mote.h')
  expect('in swarm.comp', require('glslayout.status').summary)
  expect_hover('drift', 'offset 16')
  vim.cmd.edit('unrelated.hpp')
  wait_for('the server', client)
  vim.cmd('GlslLayout status')
  expect('no shader includes this file', function()
    return editor.notices[#editor.notices]
  end)
  assert(diagnostics() == '')
  vim.cmd.edit('swarm.comp')
end)

step('a field that is added to a host struct is warned of in both files, until the shader has it too', function()
  local function messages_of(buffer)
    return vim.inspect(vim.iter(vim.diagnostic.get(buffer)):map(function(found)
      return found.message
    end):totable())
  end
  vim.cmd.edit('lit.frag')
  local shader = vim.api.nvim_get_current_buf()
  vim.cmd.edit('view.cpp')
  local host = vim.api.nvim_get_current_buf()
  wait_for('the server', client)
  go_to('exposure')
  type_keys('Ofloat haze;<Esc>')
  for _, buffer in ipairs({ shader, host }) do
    expect('`exposure` is at offset 80 in `View` (std140) but at 84', function()
      return messages_of(buffer)
    end)
  end
  vim.cmd.buffer(shader)
  go_to('exposure')
  type_keys('Ofloat haze;<Esc>')
  wait_for('the warnings to go', function()
    return #vim.diagnostic.get(shader) + #vim.diagnostic.get(host) == 0
  end)
  vim.cmd.edit('swarm.comp')
  vim.cmd.bwipeout({ args = { shader, host }, bang = true })
end)

step('the byte map opens highlighted, and leads to a member', function()
  go_to('Swarm')
  vim.cmd('GlslLayout')
  expect('padding 12', this_buffer)
  assert(vim.api.nvim_win_get_config(0).relative ~= '')
  go_to('motes[1].drift')
  assert(vim.api.nvim_get_current_line():find('^%s*80 '))
  local group = vim.inspect_pos().extmarks[1].opts.hl_group
  assert(vim.api.nvim_get_hl(0, { name = group }).bg, group .. ' has no colour')
  type_keys('<CR>')
  assert(vim.fn.expand('%:t') == 'mote.h' and vim.fn.expand('<cword>') == 'drift')
  vim.cmd.edit('swarm.comp')
end)

step('the byte map says what is at a byte, and leads to that member', function()
  go_to('Swarm')
  vim.cmd('GlslLayout at 0x85')
  expect('byte 133 (0x85): `motes[3].position.y`', vim.api.nvim_get_current_line)
  vim.ui.input = function(_, on_confirm)
    on_confirm('020')
  end
  type_keys('@')
  expect('byte 20 (0x14): `centre.y`', vim.api.nvim_get_current_line)
  type_keys('<CR>')
  assert(vim.fn.expand('%:t') == 'swarm.comp' and vim.fn.expand('<cword>') == 'centre')
  vim.cmd('GlslLayout at -1')
  assert(editor.notices[#editor.notices]:find('is not an offset'))
end)

step('the byte map names small members within 80 columns', function()
  vim.cmd.edit('tiles.comp')
  wait_for('the server', client)
  vim.cmd('GlslLayout map Tiles')
  expect('tiles[1].layerCount  uint8_t', this_buffer)
  assert(vim.api.nvim_win_get_width(0) < 78)
  go_to('tiles[1].layerCount')
  type_keys('<CR>')
  assert(vim.fn.expand('<cword>') == 'layerCount')
end)

step('the branch that a variant leaves out looks like a comment', function()
  local function is_dimmed(word)
    go_to(word)
    return vim.iter(vim.inspect_pos().semantic_tokens):any(function(token)
      return token.opts.hl_group_link == 'Comment'
    end)
  end
  -- Tokens become highlights only as they are drawn.
  local function expect_dimmed(dimmed, plain)
    wait_for(dimmed .. ' to be dimmed', function()
      vim.cmd('redraw!')
      return is_dimmed(dimmed) and not is_dimmed(plain)
    end)
  end
  expect_dimmed('whenWide', 'whenSingle')
  vim.cmd('GlslLayout variant wide')
  expect_dimmed('whenSingle', 'whenWide')
end)

step('a choice outlasts its buffer and the server, until it is taken back', function()
  local function restart()
    vim.cmd('silent %bwipeout!')
    stop('glslayout')
    vim.cmd.edit('tiles.comp')
  end
  vim.cmd('GlslLayout target vulkan1.1')
  expect('vulkan1.1 · wide', require('glslayout.status').summary)
  restart()
  expect('vulkan1.1 · wide', require('glslayout.status').summary)
  vim.cmd('GlslLayout variant auto')
  expect('single', require('glslayout.status').summary)
  restart()
  expect('vulkan1.1 · single', require('glslayout.status').summary)
  vim.cmd.edit('swarm.comp')
end)

step('inlay hints', function()
  expect('6: offset 16', hints)
end)

step('host code is yanked or opened, in the form that the user picks', function()
  go_to('Swarm')
  choose_code_action('Copy host code', 'Rust struct')
  expect('pub struct Swarm', vim.fn.getreg)
  choose_code_action('Open host code', 'C++ struct')
  expect('static_assert', this_buffer)
  assert(vim.bo.filetype == 'cpp')
  vim.cmd.close()
end)

step('SPIR-V names its shader, and follows a rename, an edit and an error', function()
  local shader = vim.api.nvim_get_current_buf()
  local function replace(line, before, after)
    local text = vim.api.nvim_buf_get_lines(shader, line - 1, line, true)[1]
    vim.api.nvim_buf_set_lines(shader, line - 1, line, true, { (text:gsub(before, after)) })
  end
  go_to('Swarm')
  vim.cmd('GlslLayout spirv')
  expect('; swarm.comp · comp · vulkan1.3 · single', this_buffer)
  assert(vim.fn.expand('%:t') == 'swarm.comp.spvasm')
  replace(4, 'Swarm', 'Flock')
  expect('; vec3 centre\n    OpMemberDecorate %Flock 1 Offset 16', this_buffer)
  replace(5, 'uint', 'mat4')
  expect('%Flock 1 Offset 64', this_buffer)
  replace(5, 'mat4', 'mat5')
  expect('does not compile', this_buffer)
  assert(not this_buffer():find('Offset'))
  vim.cmd.close()
  vim.cmd('silent edit!')
  wait_for('the server', client)
end)

for _, file in ipairs({ 'embedded.cpp', 'embedded.js' }) do
  step(file .. ' has hovers, hints, diagnostics and fixes in its string, and nothing outside', function()
    vim.cmd.edit(file)
    expect('10: glslang:', diagnostics)
    expect_hover('tint;', 'offset 16')
    expect('7: offset 16', hints)
    assert(hints():find('^6: [^\n]*\n7: [^\n]*$'), hints())
    for _, found in ipairs(vim.diagnostic.get(0)) do
      assert(found.lnum >= 3 and found.end_lnum < 10, diagnostics())
    end
    go_to('second')
    local params = vim.lsp.util.make_position_params(0, client().offset_encoding)
    assert(vim.deep_equal(client():request_sync('textDocument/hover', params, 60000, 0), {}))

    local lines = vim.api.nvim_buf_get_lines(0, 0, -1, true)
    go_to('density')
    choose_code_action('12 bytes of explicit padding')
    expect('pad', this_buffer)
    assert(vim.startswith(this_buffer(), table.concat(lines, '\n', 1, 6)))
    assert(vim.endswith(this_buffer(), table.concat(lines, '\n', 7)))
    vim.cmd.edit('swarm.comp')
  end)
end

step('every extension that the server knows attaches, unless the file is of another language', function()
  local known = vim.fn.glob('extensions/known.*', false, true)
  assert(#known > 30)
  for _, file in ipairs(known) do
    vim.cmd.edit(file)
    assert(vim.bo.filetype == 'glsl', file)
    expect('3: offset 0', hints)
  end
  for _, extension in ipairs({ 'vsh', 'fsh', 'task' }) do
    vim.cmd.edit('extensions/other.' .. extension)
    assert(vim.bo.filetype ~= 'glsl' and not client(), extension)
  end
  vim.cmd.edit('swarm.comp')
end)

step('a quick fix writes padding out, and no member moves', function()
  go_to('alive')
  choose_code_action('12 bytes of explicit padding')
  expect('pad', this_buffer)
  expect_hover('centre;', 'offset 16')
  expect_hover('alive', 'size 4')
end)

step('glslayout.json gets diagnostics', function()
  vim.cmd.edit('glslayout.json')
  vim.fn.append(1, '"targetEnv": "metal",')
  expect('2: configuration: `targetEnv`', diagnostics)
  vim.cmd('silent undo 0')
end)

step('health and help', function()
  vim.cmd('silent checkhealth glslayout')
  expect('Running in', this_buffer)
  assert(not this_buffer():find('ERROR') and not this_buffer():find('WARNING'), this_buffer())
  vim.cmd.help(':GlslLayout')
  expect('byte map', this_buffer)
end)

editor.quit()
