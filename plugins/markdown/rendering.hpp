// A document as a browser would see its HTML rendering, though no HTML is written. Markdown's
// blocks and the tags of raw HTML go through one stack of open elements, so either can close the
// other's.
#pragma once

#include <string_view>

#include "markdown/walk.hpp"
#include "markup/elements.hpp"

namespace verbatim::markdown {

struct Element {
  markup::Tag tag;
  markup::TextEffect effect;
};

// Hears of every element, but only of the text and the nodes that a reader sees.
class Reader {
 public:
  virtual ~Reader() = default;

  // A tag's span is empty if Markdown implies it. Otherwise the tag can be read from `html`, which
  // has the offsets of the source. `html` is empty if the element is within hidden content.
  virtual void open(Element /*element*/, Span /*tag*/, std::string_view /*html*/) {}
  virtual void close(Element /*element*/, Span /*tag*/) {}
  virtual void stray_end_tag(markup::Tag /*tag*/) {}

  virtual void heading_or_link(const Node& /*node*/) {}

  virtual void verbatim(Span /*span*/) {}
  virtual void replacement(Span /*span*/, std::string_view /*text*/) {}
  virtual void mark(plugin::Mark /*mark*/) {}
  virtual void warn(std::string_view /*code*/, std::string_view /*message*/, Span /*span*/) {}
};

// Declines if the document or its raw HTML is over a limit.
void render(const Blocks& blocks, const plugin::Limits& limits, Reader& reader);

}  // namespace verbatim::markdown
