-- Each definition is on its own page, folded. So nbdev's links to a repository host can go.
function CodeBlock(code)
  if code.attributes["code-summary"] == "Exported source" then
    code.attributes["code-summary"] = "Definition"
    code.attributes["code-fold"] = "true"
    return code
  end
end

function Link(link)
  if pandoc.utils.stringify(link.content) == "source" and link.target:find("/blob/") then
    return {}
  end
end
