#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace parlor {

/// Why something could not be done, in a sentence for the person who asked.
struct Failure {
    QString message;
};

/// A value, or the failure that stands in its place.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Failure failure) : m_outcome(std::move(failure)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }

    T& operator*() & { return std::get<T>(m_outcome); }
    const T& operator*() const& { return std::get<T>(m_outcome); }
    T&& operator*() && { return std::get<T>(std::move(m_outcome)); }
    T* operator->() { return &std::get<T>(m_outcome); }
    const T* operator->() const { return &std::get<T>(m_outcome); }

    const Failure& failure() const { return std::get<Failure>(m_outcome); }
    /// The failure's message; empty when there is a value.
    QString error() const { return *this ? QString() : failure().message; }

private:
    std::variant<T, Failure> m_outcome;
};

struct Success {};

/// The result of work that yields no value.
using Status = Result<Success>;

} // namespace parlor
