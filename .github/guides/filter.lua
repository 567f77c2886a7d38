-- Gives a page its title, and points its links at the HTML files. A link that would lead nowhere is an error.

local page = PANDOC_STATE.input_files[1]
local html_of = {}
for markdown, html in os.getenv("PAGES"):gmatch("(%S+)=(%S+)") do
  html_of[markdown] = html
end

local function has_heading(markdown, identifier)
  local file = assert(io.open(markdown))
  local blocks = pandoc.read(file:read("a"), "gfm").blocks
  file:close()
  return blocks:find_if(function(block) return block.t == "Header" and block.identifier == identifier end) ~= nil
end

function Link(link)
  if link.target:match("^https://") then
    return nil
  end
  local target, heading = link.target:match("^([^#]*)#?(.*)$")
  local markdown = target == "" and page or target
  if not html_of[markdown] or heading ~= "" and not has_heading(markdown, heading) then
    error(page .. " links to " .. link.target .. ", which is not in the guides")
  end
  if target ~= "" then
    local up = html_of[page]:find("/") and "../" or ""
    link.target = up .. html_of[target] .. link.target:sub(#target + 1)
  end
  return link
end

-- The template sets the first heading above the table of contents.
function Pandoc(document)
  document.meta.title = document.blocks:remove(1).content
  return document
end
