// An audit takes an answer apart, gathers evidence on each part from any number of sources, and
// only then gives verdicts. Its records, its summary and its report are three ways to show those.
#include <algorithm>
#include <verbatim/audit.hpp>

#include "answer/patterns.hpp"
#include "audit/doubt.hpp"
#include "audit/inquiry.hpp"
#include "audit/report/page.hpp"
#include "audit/rulings.hpp"
#include "audit/stored_sources.hpp"
#include "audit/tally.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

void require_utf8(std::string_view text, const std::string& name) {
  if (find_invalid_utf8(text) < text.size())
    throw Error(ErrorKind::usage, "bad-argument", name + " is not UTF-8");
}

}  // namespace

class Audit::State {
 public:
  State(std::string answer, AuditOptions options)
      : answer_(std::move(answer)),
        options_(std::move(options)),
        parts_(answer_, options_),
        inquiry_(answer_, parts_, options_, judge_) {}

  [[nodiscard]] std::string_view answer() const { return answer_; }
  Inquiry& inquiry() { return inquiry_; }

  // In the order of the answer; a claim comes before the quotes in it.
  std::vector<Ruling> rulings() {
    std::vector<Ruling> all = inquiry_.with_dossier([&](const Dossier& dossier) {
      std::vector<Ruling> found = rule_on_claims(parts_, dossier, judge_);
      std::ranges::move(rule_on_quotes(parts_, dossier), std::back_inserter(found));
      return found;
    });
    std::ranges::stable_sort(all, {}, [](const Ruling& ruling) { return ruling.slice.start; });
    const OffsetIndex offsets(answer_, options_.offset_unit);
    const auto range_of = [&](Slice slice) {
      return Range{offsets.offset_of(slice.start), offsets.offset_of(slice.end)};
    };
    const std::vector<Slice> lines = lines_of(answer_);
    for (Ruling& ruling : all) {
      if (!ruling.is_quote) ruling.text = ruling.slice.of(answer_);
      allow_for_doubt(ruling);
      ruling.line =
          std::ranges::upper_bound(lines, ruling.slice.start, {}, &Slice::start) - lines.begin();
      ruling.range = range_of(ruling.slice);
      for (CheckedFigure& figure : ruling.figures) figure.range = range_of(figure.slice);
    }
    return all;
  }

  Tally tally_of(std::span<const Ruling> rulings) {
    return {rulings,
            inquiry_.with_dossier([](const Dossier& dossier) { return dossier.unreadable; }),
            options_.strict};
  }

 private:
  std::string answer_;
  AuditOptions options_;
  const Judge& judge_ = rule_judge();
  AnswerParts parts_;
  Inquiry inquiry_;
};

Audit::Audit(std::string answer, const AuditOptions& options) {
  require_utf8(answer, "the answer");
  require_utf8(options.question, "the question");
  for (const auto& [marker, name] : options.sources) {
    require_utf8(marker, "a marker");
    require_utf8(name, "the name of a source");
  }
  state_ = std::make_unique<State>(std::move(answer), options);
}

Audit::Audit(Audit&& other) noexcept = default;
Audit& Audit::operator=(Audit&& other) noexcept = default;
Audit::~Audit() = default;

void Audit::look_in(Document& document) try {
  Inquiry& inquiry = state_->inquiry();
  AuditedSource source(reading_of(document));
  if (!inquiry.admit(source)) return;
  for (std::size_t quote = 0; quote < inquiry.parts().quotes.size(); ++quote) {
    inquiry.ask_about_quote(source, quote, Inquiry::Age::current, true);
  }
  for (std::size_t claim = 0; claim < inquiry.parts().claims.size(); ++claim) {
    inquiry.ask_about_claim(source, claim, Inquiry::Age::current);
  }
} catch (const Error& error) {
  state_->inquiry().note_source({document.source().name(), document.source().id()}, error);
  throw;
}

void Audit::look_in(const Engine& engine, const Store& store, const TakeProblem& problem) {
  look_in_store(state_->inquiry(), engine, store, problem);
}

void Audit::note_unreadable(const std::string& name, const Error& cause) {
  state_->inquiry().note_source({name}, cause);
}

std::vector<Record> Audit::verdicts() const {
  std::vector<Record> records;
  for (const Ruling& ruling : state_->rulings()) records.push_back(record_of(ruling));
  return records;
}

AuditOutcome Audit::outcome() const { return state_->tally_of(state_->rulings()).outcome; }

Record Audit::summary() const { return record_of(state_->tally_of(state_->rulings())); }

std::string Audit::report() const {
  const std::vector<Ruling> rulings = state_->rulings();
  const Tally tally = state_->tally_of(rulings);
  return state_->inquiry().with_dossier([&](const Dossier& dossier) {
    return report_page(state_->answer(), rulings, tally, dossier.sources);
  });
}

// The report, the records, and what the command line prints.
bool is_audit_output(std::string_view start) {
  static const RE2 head(
      R"((?s)^(?:<!doctype html>\n<html lang="en">\n.{0,400}\n<title>(?:Quote|Answer) audit</title>\n|)"
      R"re(\{"kind":"(?:quote|claim)","(?:quote|text)":|)re"
      R"((?:quoted|matched|unverified|altered|not-found|clipped|misattributed|outdated|unreadable), line \d+: ))");
  constexpr std::size_t longest_head = 600;
  return has_match(head, start.substr(0, longest_head));
}

}  // namespace verbatim
