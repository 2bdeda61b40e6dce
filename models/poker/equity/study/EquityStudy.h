#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/equity/study/EquityFigures.h"

namespace parlor {

/// The Equity page's entries and its figures, which follow every edit in the background.
class EquityStudy : public QObject {
    Q_OBJECT

public:
    enum class State {
        NoDeal,     ///< problem() says why, and there are no figures
        Estimating, ///< for a moment, in which any figures are still those of the entries before
        Counting,   ///< some figures are simulated, and are being made exact
        Stopped,
        Done,
    };

    EquityStudy(EquityEntries entries, std::uint64_t seed);

    const EquityEntries& entries() const { return m_entries; }
    State state() const { return m_state; }
    QString problem() const { return m_entries.matchup().error(); }
    const std::optional<EquityFigures>& figures() const { return m_figures; }

    /// The field that picked cards go to.
    int field() const { return m_field; }
    /// The player whom the grid and the details are about: the last that was selected.
    int subject() const { return m_subject; }
    void select(int field);

    void setEntries(const EquityEntries& entries);
    void setText(int field, const QString& text);
    /// Takes the card from the field that has it, or else gives it to the selected one.
    void pick(Card card);
    /// The subject's.
    void setRange(const HandRange& range);
    /// With any two cards.
    void addPlayer();
    void removePlayer(int player);
    /// Empties the hands, the board and the dead cards.
    void clear();
    void setStakes(int pot, int call);

    void stop();
    void resume();

signals:
    void entriesChanged();
    void stakesChanged();
    void selectionChanged();
    void figuresChanged();
    void stateChanged();
    void progressed(double fraction);
    void failed(const QString& message);

private:
    void estimate();
    void show(std::optional<EquityFigures> figures);
    void countOn();
    void setState(State state);

    EquityEntries m_entries;
    std::uint64_t m_seed;
    State m_state = State::NoDeal;
    std::optional<EquityFigures> m_figures;
    int m_field = 0;
    int m_subject = 0;
    BackgroundJob m_job;
};

} // namespace parlor
