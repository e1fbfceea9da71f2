// Checks an answer, such as a language model's, against its sources: each quote, each other
// sentence, their figures, and the sources that they name.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/export.hpp>
#include <verbatim/record.hpp>
#include <verbatim/store.hpp>

namespace verbatim {

struct AuditOptions {
  // Each line is a quote. Otherwise those are block quotes, and words in quote marks.
  bool lines = false;
  OffsetUnit offset_unit = OffsetUnit::codepoint;
  bool quotes_only = false;
  bool strict = false;  // A claim that is `unverified` fails.
  // What was asked. Its words and figures need no source.
  std::string question = {};
  // From a marker, such as "1", to the name, id or chunk id of its source.
  std::map<std::string, std::string> sources = {};
  // The file that the answer was read from, so that it is not taken for a source. Without it, no
  // source is read that has the very bytes of the answer.
  std::string path = {};
  // Lets the report show the scanned pages that its evidence is on. Each takes up to a second.
  bool pictures = false;
};

// Each value is the command line's exit code.
enum class AuditOutcome {
  confirmed = 0,  // Nothing fails, and a quote, a claim or a figure is in the sources.
  failed = 1,
  unconfirmed = 3,  // Nothing fails, but nothing is confirmed either.
};

class VERBATIM_API Audit {
 public:
  // Throws a usage Error if the answer or the question is not UTF-8, or there are too many claims.
  explicit Audit(std::string answer, const AuditOptions& options = {});
  Audit(Audit&& other) noexcept;
  Audit& operator=(Audit&& other) noexcept;
  ~Audit();

  // Looks in one more source. Several threads may do so at once, and their order does not matter.
  // Throws what the document throws, after noting it as unreadable.
  void look_in(Document& document);
  // Looks in a store, but reads only the versions that the answer names or the index points to.
  void look_in(const Engine& engine, const Store& store, const TakeProblem& problem);
  // For a source that could not even be opened.
  void note_unreadable(const std::string& name, const Error& cause);

  // A record for each quote and claim, in order, with its `kind` and `verdict`.
  [[nodiscard]] std::vector<Record> verdicts() const;
  [[nodiscard]] AuditOutcome outcome() const;
  // The `outcome`, how much was confirmed, the sources that could not be read, and a `message` that
  // says all that.
  [[nodiscard]] Record summary() const;
  // A self-contained web page that shows the answer with its verdicts.
  [[nodiscard]] std::string report() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

// Whether a file that starts with these bytes was written by an audit. Such a file is no source.
VERBATIM_API bool is_audit_output(std::string_view start);

}  // namespace verbatim
