#include "office/odf/formula.hpp"

#include "markup/meaning/formula.hpp"
#include "markup/xml_scanner.hpp"

namespace verbatim::office::odf {
namespace {

// The rules write runs. This sink hands those to the paragraph that the Flow is gathering.
class IntoFlow {
 public:
  IntoFlow(Flow& flow, Element math) : flow_(flow), math_(math) {}

  [[nodiscard]] const verbatim_sink& sink() const { return sink_; }

 private:
  static verbatim_status take(const verbatim_sink* sink, const verbatim_run* runs,
                              std::uint64_t count, std::uint64_t /*stride*/) {
    for (const verbatim_run& run : std::span(runs, count)) {
      static_cast<IntoFlow*>(sink->context)->add(run);
    }
    return VERBATIM_OK;
  }

  void add(const verbatim_run& run) {
    const Span span = plugin::Part{math_.span().start}.span(run.span);
    switch (run.kind) {
      case VERBATIM_RUN_VERBATIM:
        return flow_.stretch(span, markup::slice(math_.markup(), run.span), true);
      case VERBATIM_RUN_REPLACEMENT:
        return flow_.replacement(span, {run.text, run.text_size});
      case VERBATIM_RUN_GENERATED:
        return flow_.generated(span, {run.text, run.text_size});
      default:
        return flow_.mark(Mark::space);
    }
  }

  Flow& flow_;
  Element math_;
  verbatim_sink sink_{.size = sizeof sink_, .context = this, .runs = &take};
};

class Events : public xml::IgnoreEvents {
 public:
  Events(std::string_view xml, plugin::Runs& runs) : xml_(xml), pen_(xml, runs) {}

  void open(Span span) {
    if (struck_depth_ > 0) {
      ++struck_depth_;
      return;
    }
    const markup::StartTag tag{xml_, span};
    formula_.open(tag);
    if (markup::local_name(tag.name()) == "menclose" &&
        tag["notation"].find("strike") != std::string_view::npos) {
      struck_depth_ = 1;
      if (!first_struck) first_struck = span;
    }
  }

  void close(Span tag) {
    if (struck_depth_ == 0 || --struck_depth_ == 0) formula_.close(tag.end);
  }

  void text(Span span) {
    if (struck_depth_ > 0) return;
    const std::string_view written = markup::slice(xml_, span);
    if (formula_.takes(markup::with_references_decoded(written, &xml::read_reference))) return;
    // LibreOffice writes each word of prose as a name, and shows a gap between them.
    const bool is_word = written.size() > 2 && std::ranges::all_of(written, markup::is_alpha);
    if (is_word) pen_.keep_apart(markup::Apart::words);
    markup::push_with_references(pen_, xml_, span, &xml::read_reference);
    if (is_word) pen_.keep_apart(markup::Apart::words);
  }

  std::optional<Span> first_struck;

 private:
  std::string_view xml_;
  std::size_t struck_depth_ = 0;
  markup::Pen pen_;
  markup::Formula formula_{xml_, pen_};
};

}  // namespace

void write_formula(Flow& flow, Element math) {
  flow.keep_apart();
  IntoFlow into(flow, math);
  plugin::Runs runs(into.sink());
  Events events(math.markup(), runs);
  xml::Scanner(math.markup(), flow.parts().limits(), events).run();
  runs.flush();
  if (events.first_struck) {
    flow.warn_of({.is_struck = true}, plugin::Part{math.span().start}.span(*events.first_struck));
  }
  flow.keep_apart();
}

}  // namespace verbatim::office::odf
