--- The byte map in a floating window.
local highlights = require('glslayout.highlights')
local server = require('glslayout.server')

local M = {}

---@class glslayout.Span
---@field text string
---@field style string
---@field colour integer?
---@field target integer? An index into the map's `targets`, from 0.

---@class glslayout.ByteMap: glslayout.View
---@field lines glslayout.Span[][]
---@field targets lsp.Location[]

local namespace = vim.api.nvim_create_namespace('glslayout.byte_map')

---@param lines glslayout.Span[][]
---@return integer buffer
---@return integer width
local function draw(lines)
  local buffer, width = vim.api.nvim_create_buf(false, true), 1
  for row, spans in ipairs(lines) do
    local text = vim.iter(spans):fold('', function(joined, span)
      return joined .. span.text
    end)
    vim.api.nvim_buf_set_lines(buffer, row - 1, -1, true, { text })
    width = math.max(width, vim.api.nvim_strwidth(text))
    local column = 0
    for _, span in ipairs(spans) do
      local mark = { end_col = column + #span.text, hl_group = highlights.group(span) }
      vim.api.nvim_buf_set_extmark(buffer, namespace, row - 1, column, mark)
      column = mark.end_col
    end
  end
  vim.bo[buffer].modifiable = false
  vim.bo[buffer].bufhidden = 'wipe'
  vim.bo[buffer].filetype = 'glslayout'
  return buffer, width
end

--- The member under the cursor, or the next on its line.
---@param map glslayout.ByteMap
---@return lsp.Location?
local function target_at_cursor(map)
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  for _, span in ipairs(map.lines[row]) do
    column = column - #span.text
    if column < 0 and span.target then
      return map.targets[span.target + 1]
    end
  end
end

---@param on_text fun(text: string)
local function ask_for_byte(on_text)
  vim.ui.input({ prompt = 'What is at byte: ' }, function(text)
    if text and text ~= '' then
      on_text(text)
    end
  end)
end

--- Goes to the answer about a byte, if the map has one.
---@param map glslayout.ByteMap
local function go_to_answer(map)
  for row, spans in ipairs(map.lines) do
    if #spans > 0 and spans[#spans].style == 'answer' then
      vim.api.nvim_win_set_cursor(0, { row, #spans[1].text })
      return vim.cmd('normal! zz')
    end
  end
end

---@param map glslayout.ByteMap
---@param client vim.lsp.Client
local function open(map, client)
  highlights.define()
  local buffer, width = draw(map.lines)
  local origin, shader = vim.api.nvim_get_current_win(), vim.api.nvim_get_current_buf()
  width = math.max(1, math.min(width + 1, vim.o.columns - 2))
  local height = math.max(1, math.min(#map.lines, vim.o.lines - 6))
  local window = vim.api.nvim_open_win(buffer, true, {
    relative = 'editor',
    width = width,
    height = height,
    row = math.max(0, vim.o.lines - height - 4),
    col = vim.o.columns - width - 2,
    style = 'minimal',
    border = 'rounded',
    title = (' Bytes of %s '):format(map.title),
    footer = ' <CR> go to member · @ what is at byte · q close ',
    footer_pos = 'right',
  })
  vim.wo[window].wrap = false
  go_to_answer(map)

  local function close()
    if vim.api.nvim_win_is_valid(window) then
      vim.api.nvim_win_close(window, true)
    end
  end
  local function go_back()
    close()
    vim.api.nvim_set_current_win(origin)
  end
  vim.api.nvim_create_autocmd('WinLeave', { buffer = buffer, once = true, callback = vim.schedule_wrap(close) })
  vim.keymap.set('n', 'q', close, { buffer = buffer, nowait = true })
  vim.keymap.set('n', '<Esc>', close, { buffer = buffer })
  vim.keymap.set('n', '<CR>', function()
    local target = target_at_cursor(map)
    if target then
      go_back()
      vim.lsp.util.show_document(target, client.offset_encoding, { focus = true })
    end
  end, { buffer = buffer })
  vim.keymap.set('n', '@', function()
    ask_for_byte(function(text)
      go_back()
      M.show_byte(text, server.params_to_follow(shader, map))
    end)
  end, { buffer = buffer, nowait = true })
end

---@param params { name: string?, byte: integer? } Without a name, the map is of what the cursor is on.
function M.show(params)
  local if_empty = params.name and 'there is no block or struct named ' .. params.name or 'this shader has no blocks'
  server.request('byteMap', params, open, if_empty)
end

--- The map with what lies at one byte.
---@param text string? Decimal, or hexadecimal after `0x`. Without it, the user is asked.
---@param params table
function M.show_byte(text, params)
  if not text then
    return ask_for_byte(function(given)
      M.show_byte(given, params)
    end)
  end
  local byte = tonumber(text:match('^%s*(%d+)%s*$') or text:match('^%s*(0[xX]%x+)%s*$') or '')
  -- Neovim writes larger numbers to JSON with an exponent.
  if not byte or byte >= 1e14 then
    return server.notify(('"%s" is not an offset such as 132 or 0x84'):format(text), vim.log.levels.WARN)
  end
  M.show(vim.tbl_extend('force', params, { byte = byte }))
end

return M
