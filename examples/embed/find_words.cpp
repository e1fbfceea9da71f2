// find-words WORDS FILE...: prints where the words stand in each file, whatever its format.
#include <iostream>
#include <verbatim/engine.hpp>

int main(int argc, char** argv) try {
  if (argc < 3) {
    std::cerr << "usage: find-words WORDS FILE...\n";
    return 2;
  }
  // With isolation, a plugin that crashes is an Error like any other.
  const verbatim::Engine engine({.isolation = verbatim::Isolation{}});
  int status = 0;
  for (int i = 2; i < argc; ++i) {
    try {
      verbatim::Document document = engine.open(verbatim::Source::from_file(argv[i]));
      for (const verbatim::Record& match : document.observe({"find", argv[1]})) {
        const verbatim::Span span = match["span"].span();
        const verbatim::Value* literal = match.find("literal");  // Not every format has one.
        std::cout << argv[i] << ": bytes " << span.start << " to " << span.end << ": "
                  << (literal != nullptr ? *literal : match["text"]).string() << '\n';
      }
    } catch (const verbatim::Error& error) {
      std::cerr << argv[i] << ": " << error.what() << '\n';
      status = static_cast<int>(error.kind());
    }
  }
  return status;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
