#pragma once

#include <QAbstractTableModel>

#include <optional>

namespace parlor {

/// Named rows of shares, in PokerItemModel's roles.
class FigureTable : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QList<double> shares = {}; ///< from column 1 on; none where there is nothing to show
        QString words = {};        ///< the row in a sentence, for hover and for a screen reader
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setContents(const QStringList& headings, const QList<Row>& rows);
    std::optional<double> share(int row, int column) const;
    /// With the shares as fractions of 1.
    QByteArray toCsv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    QList<Row> m_rows;
};

} // namespace parlor
