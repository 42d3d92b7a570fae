import { localize } from "../../../base/language.js";

/** @param {import("../../../base/generated/bridge.js").Bars} props */
export function Bars({ title, series, rows }) {
  const most = Math.max(...rows.flatMap(([, counts]) => counts));
  return (
    <table class="course-bars">
      <caption>{localize(title)}</caption>
      {rows.map(([label, counts]) => (
        <tbody key={label}>
          {counts.map((count, at) => (
            <tr key={series[at].en}>
              {at === 0 && (
                <th scope="rowgroup" rowSpan={counts.length}>
                  {label}
                </th>
              )}
              <th scope="row">{localize(series[at])}</th>
              <td>
                <i style={{ "--share": count / most }} />
                {count}
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
