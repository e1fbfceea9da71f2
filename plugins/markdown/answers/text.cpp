#include "markdown/answers/answers.hpp"
#include "markdown/rendering.hpp"
#include "markup/text_rules.hpp"

namespace verbatim::markdown {
namespace {

class TextReader final : public Reader {
 public:
  explicit TextReader(plugin::Runs& runs) : runs_(runs), rules_(runs) {}

  void open(Element element, Span /*tag*/, std::string_view /*html*/) override {
    rules_.open(element.effect);
  }
  void close(Element element, Span /*tag*/) override { rules_.close(element.effect); }
  void stray_end_tag(markup::Tag tag) override { rules_.stray_end_tag(tag); }

  void verbatim(Span span) override { runs_.verbatim(span); }
  void replacement(Span span, std::string_view text) override { runs_.replacement(span, text); }
  void mark(plugin::Mark mark) override { runs_.mark(mark); }
  void warn(std::string_view code, std::string_view message, Span span) override {
    runs_.warn(code, message, span);
  }

 private:
  plugin::Runs& runs_;
  markup::TextRules rules_;
};

}  // namespace

void push_text(const Document& document, plugin::Runs& runs) {
  TextReader reader(runs);
  render(document.blocks, document.limits, reader);
}

}  // namespace verbatim::markdown
