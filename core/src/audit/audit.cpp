#include <algorithm>
#include <mutex>
#include <set>
#include <verbatim/audit.hpp>

#include "audit/answer.hpp"
#include "audit/evidence.hpp"
#include "audit/report.hpp"
#include "citation/document_cache.hpp"
#include "search/candidates.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Of the documents that the index points to for a quote, so many are read: of those that have all
// its words in a row, once one holds it and otherwise, and of those that have some.
constexpr std::size_t enough_sources = 4;
constexpr std::size_t most_with_all_words = 200;
constexpr std::size_t most_with_some_words = 4;

class StoreAudit {
 public:
  StoreAudit(const Engine& engine, const Store& store, const TakeProblem& problem, OffsetUnit unit)
      : candidates_(engine, store, problem), problem_(problem), unit_(unit) {}

  Evidence evidence_for(const std::string& quote) {
    std::vector<std::string> phrases;
    for (const Excerpt& excerpt : read_loosely(quote, Dots::are_ellipses).excerpts) {
      phrases.push_back(LooseQuote{{excerpt}}.words());
    }
    Evidence evidence;
    std::size_t count = 0;
    candidates_.with_all(phrases, [&](const Candidates::Candidate& candidate) {
      read(candidate, quote, false, evidence);
      return ++count < (evidence.is_quoted() ? enough_sources : most_with_all_words);
    });
    if (evidence.is_quoted()) return evidence;
    count = 0;
    candidates_.with_some_of(phrases, [&](const Candidates::Candidate& candidate) {
      read(candidate, quote, true, evidence);
      return !evidence.is_quoted() && ++count < most_with_some_words;
    });
    return evidence;
  }

 private:
  void read(const Candidates::Candidate& candidate, const std::string& quote, bool needs_nearest,
            Evidence& evidence) {
    if (unreadable_.contains(candidate.key)) return;
    try {
      evidence.join(
          {documents_.text_of(candidate.key, candidate.open), quote, unit_, needs_nearest});
    } catch (const Error& error) {
      if (error.code() == "interrupted") throw;
      unreadable_.insert(candidate.key);
      problem_(candidate.label, error);
    }
  }

  Candidates candidates_;
  const TakeProblem& problem_;
  OffsetUnit unit_;
  DocumentCache documents_;
  std::set<std::string> unreadable_;
};

}  // namespace

class Audit::State {
 public:
  State(std::string its_answer, const AuditOptions& options)
      : answer(std::move(its_answer)), unit(options.offset_unit) {
    if (find_invalid_utf8(answer) < answer.size()) {
      throw Error(ErrorKind::usage, "bad-argument", "the answer is not UTF-8");
    }
    quotes = options.lines ? lines_in(answer) : quotes_in(answer);
    evidence_.resize(quotes.size());
  }

  void add(std::size_t index, Evidence evidence) {
    const std::lock_guard lock(mutex_);
    evidence_[index].join(std::move(evidence));
  }

  Evidence evidence(std::size_t index) {
    const std::lock_guard lock(mutex_);
    return evidence_[index];
  }

  bool is_quoted(std::size_t index) {
    const std::lock_guard lock(mutex_);
    return evidence_[index].is_quoted();
  }

  std::string answer;
  OffsetUnit unit;
  std::vector<AnswerQuote> quotes;

 private:
  std::mutex mutex_;
  std::vector<Evidence> evidence_;  // For each quote.
};

Audit::Audit(std::string answer, const AuditOptions& options)
    : state_(std::make_unique<State>(std::move(answer), options)) {}
Audit::Audit(Audit&& other) noexcept = default;
Audit& Audit::operator=(Audit&& other) noexcept = default;
Audit::~Audit() = default;

void Audit::look_in(Document& document) {
  CitableText text(reading_of(document));
  for (std::size_t i = 0; i < state_->quotes.size(); ++i) {
    state_->add(i, {text, state_->quotes[i].text, state_->unit, !state_->is_quoted(i)});
  }
}

void Audit::look_in(const Engine& engine, const Store& store, const TakeProblem& problem) {
  StoreAudit audit(engine, store, problem, state_->unit);
  for (std::size_t i = 0; i < state_->quotes.size(); ++i) {
    state_->add(i, audit.evidence_for(state_->quotes[i].text));
  }
}

std::vector<Record> Audit::verdicts() const {
  const std::string_view answer = state_->answer;
  const OffsetIndex offsets(answer, state_->unit);
  std::vector<Record> records;
  const std::vector<Slice> lines = lines_of(answer);
  for (const auto& [slice, text] : state_->quotes) {
    const auto line =
        std::ranges::upper_bound(lines, slice.start, {}, &Slice::start) - lines.begin();
    Record record{{"quote", text},
                  {"line", line},
                  {"range", Range{offsets.offset_of(slice.start), offsets.offset_of(slice.end)}}};
    state_->evidence(records.size()).add_verdict(record);
    records.push_back(std::move(record));
  }
  return records;
}

std::string Audit::report() const {
  return report_page(state_->answer, state_->quotes, verdicts());
}

}  // namespace verbatim
