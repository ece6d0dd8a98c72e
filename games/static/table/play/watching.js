// @ts-check
// A watcher is not shown a table's invite code, so this browser keeps the one that they came by.

/**
 * @param {string} tableId
 * @param {string} code
 */
export function rememberInvite(tableId, code) {
  localStorage.setItem(`invite:${tableId}`, code);
}

/**
 * A code lasts through rematches, and is passed on to each.
 * @param {Api.Table} table
 */
export function inviteTo(table) {
  const code = localStorage.getItem(`invite:${table.id}`) ?? localStorage.getItem(`invite:${table.previous}`);
  if (code) rememberInvite(table.id, code);
  return table.invite_code ?? code;
}
