// One rendering for several answers.
#include <vector>

#include "markdown/answers/answers.hpp"
#include "markdown/answers/readers.hpp"

namespace verbatim::markdown {
namespace {

using ItemReaders = std::vector<std::unique_ptr<ItemReader>>;

class AllReaders final : public Reader {
 public:
  AllReaders(Reader& text, const ItemReaders& items) : text_(text), items_(items) {}

  void open(Element element, Span tag, std::string_view html) override {
    text_.open(element, tag, html);
    for (const auto& reader : items_) reader->open(element, tag, html);
  }
  void close(Element element, Span tag) override {
    text_.close(element, tag);
    for (const auto& reader : items_) reader->close(element, tag);
  }
  void node(const Node& node) override {
    text_.node(node);
    for (const auto& reader : items_) reader->node(node);
  }
  void description(std::string_view text) override {
    for (const auto& reader : items_) reader->description(text);
  }

  void stray_end_tag(markup::Tag tag) override { text_.stray_end_tag(tag); }
  void strike(bool starts) override { text_.strike(starts); }
  void verbatim(Span span) override { text_.verbatim(span); }
  void replacement(Span span, std::string_view text) override { text_.replacement(span, text); }
  void mark(plugin::Mark mark) override { text_.mark(mark); }
  void warn(std::string_view code, std::string_view message, Span span) override {
    text_.warn(code, message, span);
  }

 private:
  Reader& text_;
  const ItemReaders& items_;
};

}  // namespace

void push_rendering(const Document& document, plugin::Runs& runs) {
  const std::string_view source = document.blocks.source;
  ItemReaders readers;
  for (const char* selector : {"heading", "link"}) {
    if (const auto items = runs.items_for(selector))
      readers.push_back(outline_reader(source, *items));
  }
  for (const char* selector : {"image", "block"}) {
    if (const auto items = runs.items_for(selector))
      readers.push_back(block_reader(source, *items));
  }
  if (!runs.wants_text()) {
    render(document.blocks, document.limits, *readers.front());  // It was asked for that alone.
  } else if (readers.empty()) {
    render(document.blocks, document.limits, *text_reader(source, runs));
  } else {
    const std::unique_ptr<Reader> text = text_reader(source, runs);
    AllReaders all(*text, readers);
    render(document.blocks, document.limits, all);
  }
  for (const auto& reader : readers) reader->finish();
}

}  // namespace verbatim::markdown
