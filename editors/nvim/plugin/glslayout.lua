vim.api.nvim_create_user_command('GlslLayout', function(command)
  require('glslayout.command').run(command.fargs)
end, {
  nargs = '*',
  desc = 'Show a byte map, or switch how the shader is read',
  complete = function(lead, line)
    return require('glslayout.command').complete(lead, line)
  end,
})

vim.api.nvim_create_autocmd('LspAttach', {
  group = vim.api.nvim_create_augroup('glslayout', {}),
  callback = function(event)
    local client = assert(vim.lsp.get_client_by_id(event.data.client_id))
    require('glslayout.rename').on_attach(client, event.buf)
    if client.name == 'glslayout' then
      require('glslayout.status').refresh(event.buf)
    end
  end,
})
