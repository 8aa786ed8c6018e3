--- A window with glslang's SPIR-V, which follows its shader.
local scratch = require('glslayout.scratch')
local server = require('glslayout.server')

local M = {}

--- Each refresh runs glslang, so a burst of edits gets one.
local quiet_milliseconds = 250

---@param buffer integer
---@param shader integer
---@param view glslayout.View
local function follow(buffer, shader, view)
  local changes = 0
  local function refresh(change)
    local client = change == changes and vim.api.nvim_buf_is_loaded(shader) and server.client(shader)
    if not client then
      return
    end
    client:request('glslayout/spirv', server.params_to_follow(shader, view), function(refusal, spirv)
      if change == changes and vim.api.nvim_buf_is_valid(buffer) then
        view = spirv or view
        scratch.set_text(buffer, refusal and '; ' .. refusal.message or spirv.text)
      end
    end, shader)
  end
  local function schedule()
    changes = changes + 1
    local change = changes
    vim.defer_fn(function()
      refresh(change)
    end, quiet_milliseconds)
  end

  local group = vim.api.nvim_create_augroup('glslayout.spirv.' .. buffer, {})
  vim.api.nvim_create_autocmd('User', { group = group, pattern = 'GlslLayoutStatus', callback = schedule })
  vim.api.nvim_create_autocmd('LspNotify', {
    group = group,
    callback = function(event)
      local client = vim.lsp.get_client_by_id(event.data.client_id)
      if client and client.name == 'glslayout' then
        schedule()
      end
    end,
  })
  vim.api.nvim_create_autocmd('BufWipeout', {
    buffer = buffer,
    callback = function()
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
end

function M.show()
  local shader = vim.api.nvim_get_current_buf()
  server.request('spirv', {}, function(spirv)
    local buffer = scratch.open_beside(spirv.text, 'spirv')
    local file = vim.fs.basename(vim.api.nvim_buf_get_name(shader))
    vim.api.nvim_buf_set_name(buffer, ('glslayout://%d/%s.spvasm'):format(buffer, file))
    vim.bo[buffer].modifiable = false
    follow(buffer, shader, spirv)
  end, 'there is no block or struct here')
end

return M
