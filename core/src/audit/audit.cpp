// An audit takes an answer apart, gathers evidence on each part from any number of sources, and
// only then gives verdicts. Its records and its report are two ways to show those.
#include <algorithm>
#include <mutex>
#include <verbatim/audit.hpp>

#include "audit/answer.hpp"
#include "audit/quote_evidence.hpp"
#include "audit/report.hpp"
#include "audit/stored_sources.hpp"
#include "text/utf8.hpp"

namespace verbatim {

class Audit::State {
 public:
  State(std::string answer, const AuditOptions& options)
      : answer_(std::move(answer)), unit_(options.offset_unit) {
    if (find_invalid_utf8(answer_) < answer_.size()) {
      throw Error(ErrorKind::usage, "bad-argument", "the answer is not UTF-8");
    }
    quotes_ = options.lines ? lines_in(answer_) : quotes_in(answer_);
    evidence_.resize(quotes_.size());
  }

  [[nodiscard]] std::string_view answer() const { return answer_; }

  void look_in(CitableText& text) {
    for (std::size_t i = 0; i < quotes_.size(); ++i) {
      add(i, {text, quotes_[i].text, unit_, !is_quoted(i)});
    }
  }

  void look_in(StoredSources& sources) {
    for (std::size_t i = 0; i < quotes_.size(); ++i) {
      add(i, sources.evidence_for(quotes_[i].text, unit_));
    }
  }

  std::vector<QuoteVerdict> verdicts() {
    const OffsetIndex offsets(answer_, unit_);
    const std::vector<Slice> lines = lines_of(answer_);
    const std::lock_guard lock(mutex_);
    std::vector<QuoteVerdict> verdicts;
    for (std::size_t i = 0; i < quotes_.size(); ++i) {
      const Slice slice = quotes_[i].slice;
      const auto next_line = std::ranges::upper_bound(lines, slice.start, {}, &Slice::start);
      verdicts.push_back({.quote = quotes_[i],
                          .line = static_cast<std::size_t>(next_line - lines.begin()),
                          .range = {offsets.offset_of(slice.start), offsets.offset_of(slice.end)},
                          .verdict = evidence_[i].verdict(),
                          .matches = evidence_[i].matches()});
    }
    return verdicts;
  }

 private:
  void add(std::size_t index, QuoteEvidence evidence) {
    const std::lock_guard lock(mutex_);
    evidence_[index].join(std::move(evidence));
  }

  bool is_quoted(std::size_t index) {
    const std::lock_guard lock(mutex_);
    return evidence_[index].is_quoted();
  }

  std::string answer_;
  OffsetUnit unit_;
  std::vector<AnswerQuote> quotes_;
  std::mutex mutex_;
  std::vector<QuoteEvidence> evidence_;  // For each quote.
};

Audit::Audit(std::string answer, const AuditOptions& options)
    : state_(std::make_unique<State>(std::move(answer), options)) {}
Audit::Audit(Audit&& other) noexcept = default;
Audit& Audit::operator=(Audit&& other) noexcept = default;
Audit::~Audit() = default;

void Audit::look_in(Document& document) {
  CitableText text(reading_of(document));
  state_->look_in(text);
}

void Audit::look_in(const Engine& engine, const Store& store, const TakeProblem& problem) {
  StoredSources sources(engine, store, problem);
  state_->look_in(sources);
}

std::vector<Record> Audit::verdicts() const {
  std::vector<Record> records;
  for (const QuoteVerdict& verdict : state_->verdicts()) records.push_back(record_of(verdict));
  return records;
}

std::string Audit::report() const { return report_page(state_->answer(), state_->verdicts()); }

}  // namespace verbatim
