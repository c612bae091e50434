/** Like `Promise.all`, but rejects only after all `tasks` have settled, so that none outlives the call. */
export async function awaitAllSettled<const Tasks extends readonly unknown[]>(
  tasks: Tasks,
): Promise<{ -readonly [Key in keyof Tasks]: Awaited<Tasks[Key]> }> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
