// Checks every quote in an answer, such as a language model's, against its sources.
#pragma once

#include <memory>
#include <string>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/export.hpp>
#include <verbatim/record.hpp>
#include <verbatim/store.hpp>

namespace verbatim {

struct AuditOptions {
  // Each line is a quote. Otherwise those are block quotes, and three or more words in quote marks.
  bool lines = false;
  OffsetUnit offset_unit = OffsetUnit::codepoint;
};

class VERBATIM_API Audit {
 public:
  // Throws a usage Error if the answer is not UTF-8.
  explicit Audit(std::string answer, const AuditOptions& options = {});
  Audit(Audit&& other) noexcept;
  Audit& operator=(Audit&& other) noexcept;
  ~Audit();

  // Looks for the quotes in one more source. Several threads may do so at once. Throws what the
  // document throws.
  void look_in(Document& document);
  // Looks in the latest versions in a store, but reads only those that its index points to.
  void look_in(const Engine& engine, const Store& store, const TakeProblem& problem);

  // A record for each quote, in order, with its `verdict`: "quoted", "altered" or "not-found".
  [[nodiscard]] std::vector<Record> verdicts() const;
  // A self-contained web page that shows the answer with those verdicts.
  [[nodiscard]] std::string report() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace verbatim
