#include "markup/page.hpp"
#include "markup/text_events.hpp"

namespace verbatim::markup {
namespace {

class BrowserTextEvents {
 public:
  BrowserTextEvents(std::string_view html, plugin::Runs& runs)
      : html_(html), runs_(runs), rules_(runs) {}

  void open(const OpenElement& element, const Token& /*tag*/) { rules_.open(element.effect); }
  void close(const OpenElement& element, Span /*tag*/) { rules_.close(element.effect); }
  void other(const Token& /*token*/, Tag tag) { rules_.stray_end_tag(tag); }

  [[gnu::always_inline]] void text(const Token& token) {
    if (!rules_.is_hidden()) push_text(runs_, html_, token);
  }

  void warn(std::string_view code, std::string_view message, Span span) {
    runs_.warn(code, message, span);
  }

 private:
  std::string_view html_;
  plugin::Runs& runs_;
  TextRules rules_;
};

}  // namespace

void push_text(const Page& page, plugin::Runs& runs) {
  TextEvents events(page.html, runs);
  read_events(page, events);
  events.finish();
}

void push_browser_text(const Page& page, plugin::Runs& runs) {
  BrowserTextEvents events(page.html, runs);
  read_events(page, events, ShadowRoots::hidden);
}

}  // namespace verbatim::markup
