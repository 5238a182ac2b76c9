-- Each definition is shown on its page, so nbdev's links to a repository host are not needed.
function Link(link)
  if pandoc.utils.stringify(link.content) == "source" and link.target:find("/blob/") then
    return {}
  end
end
