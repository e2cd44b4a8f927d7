/**
 * How the builder is to sign: ad hoc on macOS, unless the environment holds a certificate.
 * @param {NodeJS.Platform} platform that the build is for
 * @param {NodeJS.ProcessEnv} environment
 * @returns {{ args: string[], env: NodeJS.ProcessEnv }}
 */
export function signing(platform, environment) {
  // A workflow's missing secret arrives empty, and the builder would take that for a file's name.
  const env = Object.fromEntries(
    Object.entries(environment).filter(([name, value]) => value || !/CSC_|^APPLE_/.test(name)),
  );
  if (platform !== 'darwin') return { args: [], env };
  // The builder skips signing in a pull request to guard the certificate, but ad hoc has none.
  if (!env.CSC_LINK && !env.CSC_NAME)
    return { args: [], env: { ...env, CSC_FOR_PULL_REQUEST: 'true' } };
  // The keychain shows a name with this in front, but the builder refuses it so.
  const name = env.CSC_NAME?.replace(/^\s*Developer ID Application:\s*/, '');
  return {
    args: [
      `-c.mac.identity=${name || 'Developer ID Application'}`,
      '-c.mac.notarize=true',
      '-c.forceCodeSigning=true',
    ],
    env: name === undefined ? env : { ...env, CSC_NAME: name },
  };
}
