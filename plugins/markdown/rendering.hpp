// A document as a browser would see its HTML rendering, though no HTML is written. Markdown's
// blocks and the tags of raw HTML go through one stack of open elements, so either can close the
// other's.
#pragma once

#include <string_view>

#include "markdown/walk.hpp"
#include "markup/elements.hpp"
#include "markup/start_tag.hpp"

namespace verbatim::markdown {

struct Element {
  markup::Tag tag;
  markup::TextEffect effect;
  std::size_t start = 0;
};

// The tag that Reader::open is given, with no attributes if those cannot be read.
inline markup::StartTag start_tag(std::string_view html, Span tag) {
  return {html, html.empty() ? Span{} : tag};
}

// Hears of every element, but only of the text and the nodes that a reader sees.
class Reader {
 public:
  virtual ~Reader() = default;

  // A tag's span is empty if Markdown implies it. Otherwise the tag can be read from `html`, which
  // has the offsets of the source. `html` is empty if the element is within hidden content.
  virtual void open(Element /*element*/, Span /*tag*/, std::string_view /*html*/) {}
  virtual void close(Element /*element*/, Span /*tag*/) {}
  virtual void stray_end_tag(markup::Tag /*tag*/) {}

  // A node that is written as Markdown. That of a block comes just after its element opens.
  virtual void node(const Node& /*node*/) {}
  // Some of the description of the last image.
  virtual void description(std::string_view /*text*/) {}
  // The two edges of a strikethrough, even of one that is not seen.
  virtual void strike(bool /*starts*/) {}

  virtual void verbatim(Span /*span*/) {}
  virtual void replacement(Span /*span*/, std::string_view /*text*/) {}
  virtual void mark(plugin::Mark /*mark*/) {}
  virtual void warn(std::string_view /*code*/, std::string_view /*message*/, Span /*span*/) {}
};

// Declines if the document or its raw HTML is over a limit.
void render(const Blocks& blocks, const plugin::Limits& limits, Reader& reader);

}  // namespace verbatim::markdown
