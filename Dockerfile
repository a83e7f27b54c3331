# Untested: this file has not been built or run.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit --no-fund && npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git openssh-client tini \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,source=/tmp,target=/package \
  npm install --global --no-audit --no-fund /package/forge-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /var/lib/forge
USER node
ENV FORGE_HOME=/var/lib/forge FORGE_HOST=0.0.0.0
VOLUME /var/lib/forge
EXPOSE 3000
ENTRYPOINT ["tini", "--", "forge"]
CMD ["start"]
