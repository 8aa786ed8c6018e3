--- The byte map's highlight groups.
local M = {}

local colours = { 0x3b82f6, 0xf59e0b, 0x10b981, 0xd946ef, 0x06b6d4, 0xa3c514, 0x8b5cf6, 0xf4728f }
local terminal_colours = { 4, 3, 2, 5, 6, 10, 13, 9 }

local links = {
  GlslLayoutHeading = 'Title',
  GlslLayoutRuler = 'Comment',
  GlslLayoutPadding = 'DiagnosticWarn',
  GlslLayoutOverlap = 'DiagnosticError',
  GlslLayoutMismatch = 'DiagnosticVirtualTextError',
  GlslLayoutUnknown = 'Comment',
  GlslLayoutNote = 'Comment',
  GlslLayoutLegend = 'NormalFloat',
  GlslLayoutAnswer = 'DiagnosticInfo',
}

--- A tint of the background, on which the theme's own text stays legible.
---@param colour integer
---@param background integer
---@param strength number
---@return integer
local function tint(colour, background, strength)
  local result = 0
  for _, unit in ipairs({ 0x10000, 0x100, 1 }) do
    local from, to = math.floor(background / unit) % 256, math.floor(colour / unit) % 256
    result = result + math.floor(from + (to - from) * strength) * unit
  end
  return result
end

--- Defines the groups that the user or the colour scheme has not.
function M.define()
  local background = vim.api.nvim_get_hl(0, { name = 'NormalFloat', link = false }).bg
    or (vim.o.background == 'dark' and 0x000000 or 0xffffff)
  local text = vim.api.nvim_get_hl(0, { name = 'Normal', link = false }).fg
  for index, colour in ipairs(colours) do
    for group, strength in pairs({ GlslLayoutData = 0.4, GlslLayoutFolded = 0.15 }) do
      local bg = tint(colour, background, strength)
      vim.api.nvim_set_hl(0, group .. index, { default = true, fg = text, bg = bg, ctermfg = terminal_colours[index] })
    end
  end
  for group, target in pairs(links) do
    vim.api.nvim_set_hl(0, group, { default = true, link = target })
  end
end

---@param span glslayout.Span
---@return string
function M.group(span)
  return 'GlslLayout' .. span.style:gsub('^%l', string.upper) .. (span.colour and span.colour + 1 or '')
end

return M
