/**
 * Puts `reply` in the model's place, and adds each call to `calls`. It is given the request and that call's record.
 * Returns the settings that lead the host there.
 */
export function seat(rig, calls, reply, model = 'scripted') {
  if (!rig.model.models.some(({ name }) => name === model)) rig.model.models.push({ name: model });
  rig.play(async (chat) => {
    const call = { chat };
    calls.push(call);
    try {
      return (call.reply = await reply(chat, call));
    } catch (error) {
      call.error = error.message;
      throw error;
    }
  });
  return { serverUrl: rig.model.url, model };
}
