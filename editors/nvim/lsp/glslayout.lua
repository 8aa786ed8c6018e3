local attach = require('glslayout.attach')
local host_code = require('glslayout.host_code')
local status = require('glslayout.status')

---@type vim.lsp.Config
return {
  cmd = { attach.executable(), '--stdio' },
  filetypes = vim.split(
    'glsl c cpp cuda objc objcpp rust javascript javascriptreact typescript typescriptreact html json jsonc',
    ' '
  ),
  root_dir = attach.root_dir,
  init_options = { clientCommands = true },
  before_init = require('glslayout.choices').send,
  on_init = attach.open_host_files,
  on_attach = attach.show_annotations,
  handlers = {
    ['glslayout/statusChanged'] = function(_, params)
      status.refresh(vim.uri_to_bufnr(params.uri))
    end,
  },
  commands = {
    ['glslayout.showByteMap'] = function(command)
      require('glslayout.byte_map').show(command.arguments[1])
    end,
    ['glslayout.copyHostCode'] = function(command)
      host_code.copy(command.arguments[1])
    end,
    ['glslayout.openHostCode'] = function(command)
      host_code.open(command.arguments[1])
    end,
  },
}
