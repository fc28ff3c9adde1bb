/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var is="button, a, summary, label, input, select, textarea",xl="select, textarea, input:not([type=checkbox], [type=file])",ls=({x:e,y:t})=>document.elementsFromPoint(e,t).find(o=>o.matches(is));function cs(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,o,n;function a(){clearTimeout(o),o=setTimeout(()=>e.remove(),350)}function s(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),a()}function l({target:m,detail:p,clientX:d,clientY:$}){let h=p===0,b=m===e?i({x:d,y:$}):m.closest(is);h||!b||b.matches(xl)||(t={x:d,y:$,control:b,under:b,words:b.textContent},clearTimeout(n),n=setTimeout(()=>t=null,3e3),s(),m===e&&b.click())}let i=m=>t?.control.matches("[data-repeats]")&&ls(m)===t.control&&t.control;function c(){if(!t)return;let m=ls(t),p=m?.textContent;m===t.under&&p===t.words||(Object.assign(t,{under:m,words:p}),(m||e.isConnected)&&s())}addEventListener("click",l,{capture:!0}),addEventListener("pointerdown",({target:m})=>m===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(o)),e.addEventListener("mousedown",m=>m.preventDefault());for(let m of["pointerup","pointercancel"])addEventListener(m,a);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(c).observe(document.body,u)}var ms=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var l=t[s++],i=t[s]?(t[0]|=l?1:2,o[t[s++]]):t[++s];l===3?n[0]=i:l===4?n[1]=Object.assign(n[1]||{},i):l===5?(n[1]=n[1]||{})[t[++s]]=i:l===6?n[1][t[++s]]+=i+"":l?(a=e.apply(i,ms(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},us=new Map;function ds(e){var t=us.get(this);return t||(t=new Map,us.set(this,t)),(t=ms(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,l="",i="",c=[0],u=function(d){s===1&&(d||(l=l.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,d,l):s===3&&(d||l)?(c.push(3,d,l),s=2):s===2&&l==="..."&&d?c.push(4,d,0):s===2&&l&&!d?c.push(5,0,!0,l):s>=5&&((l||!d&&s===5)&&(c.push(s,0,l,a),s=6),d&&(c.push(s,d,0,a),s=6)),l=""},m=0;m<o.length;m++){m&&(s===1&&u(),u(m));for(var p=0;p<o[m].length;p++)n=o[m][p],s===1?n==="<"?(u(),c=[c],s=3):l+=n:s===4?l==="--"&&n===">"?(s=1,l=""):l=n+l[0]:i?n===i?i="":l+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=l,l=""):n==="/"&&(s<5||o[m][p+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):l+=n),s===3&&l==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var It,U,bs,kl,we,ps,_s,gs,Wo,Ot,st,vs,qo,jo,Ho,Sl,Rt={},Lt=[],Cl=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Bt=Array.isArray;function _e(e,t){for(var o in t)e[o]=t[o];return e}function Go(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Ko(e,t,o){var n,a,s,l={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:l[s]=t[s];if(arguments.length>2&&(l.children=arguments.length>3?It.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)l[s]===void 0&&(l[s]=e.defaultProps[s]);return Nt(e,l,n,a,null)}function Nt(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++bs,__i:-1,__u:0};return a==null&&U.vnode!=null&&U.vnode(s),s}function Ft(e){return e.children}function Mt(e,t){this.props=e,this.context=t}function Re(e,t){if(t==null)return e.__?Re(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?Re(e):null}function Tl(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=_e({},t);s.__v=t.__v+1,U.vnode&&U.vnode(s),Vo(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??Re(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,Ss(n,s,a),t.__e=t.__=null,s.__e!=o&&ys(s)}}function ys(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),ys(e)}function $s(e){(!e.__d&&(e.__d=!0)&&we.push(e)&&!Pt.__r++||ps!=U.debounceRendering)&&((ps=U.debounceRendering)||_s)(Pt)}function Pt(){try{for(var e,t=1;we.length;)we.length>t&&we.sort(gs),e=we.shift(),t=we.length,Tl(e)}finally{we.length=Pt.__r=0}}function ws(e,t,o,n,a,s,l,i,c,u,m){var p,d,$,h,b,v,T=n&&n.__k||Lt,g=t.length;for(c=El(o,t,T,c,g),p=0;p<g;p++)($=o.__k[p])!=null&&(d=$.__i!=-1&&T[$.__i]||Rt,$.__i=p,v=Vo(e,$,d,a,s,l,i,c,u,m),h=$.__e,$.ref&&d.ref!=$.ref&&(d.ref&&Yo(d.ref,null,$),m.push($.ref,$.__c||h,$)),b==null&&h!=null&&(b=h),4&$.__u?(c=xs($,c,e),d.__e&&(d.__e=null)):typeof $.type=="function"&&v!==void 0?c=v:h&&(c=h.nextSibling),$.__u&=-7);return o.__e=b,c}function El(e,t,o,n,a){var s,l,i,c,u,m=o.length,p=m,d=0;for(e.__k=new Array(a),s=0;s<a;s++)(l=t[s])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l=="string"||typeof l=="number"||typeof l=="bigint"||l.constructor==String?l=e.__k[s]=Nt(null,l,null,null,null):Bt(l)?l=e.__k[s]=Nt(Ft,{children:l},null,null,null):l.constructor===void 0&&l.__b>0?l=e.__k[s]=Nt(l.type,l.props,l.key,l.ref?l.ref:null,l.__v):e.__k[s]=l,c=s+d,l.__=e,l.__b=e.__b+1,i=null,(u=l.__i=Al(l,o,c,p))!=-1&&(p--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>m?d--:a<m&&d++),typeof l.type!="function"&&(l.__u|=4)):u!=c&&(u==c-1?d--:u==c+1?d++:(u>c?d--:d++,l.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<m;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=Re(i)),Ts(i,i));return n}function xs(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=xs(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=Re(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Al(e,t,o,n){var a,s,l,i=e.key,c=e.type,u=t[o],m=u!=null&&(2&u.__u)==0;if(u===null&&i==null||m&&i==u.key&&c==u.type)return o;if(n>(m?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[l=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return l}return-1}function fs(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||Cl.test(t)?o:o+"px"}function At(e,t,o,n,a){var s,l;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||fs(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||fs(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(vs,"$1")),l=t.toLowerCase(),t=l in e||t=="onFocusOut"||t=="onFocusIn"?l.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[st]=n[st]:(o[st]=qo,e.addEventListener(t,s?Ho:jo,s)):e.removeEventListener(t,s?Ho:jo,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function hs(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Ot]==null)t[Ot]=qo++;else if(t[Ot]<o[st])return;return o(U.event?U.event(t):t)}}}function Vo(e,t,o,n,a,s,l,i,c,u){var m,p,d,$,h,b,v,T,g,S,N,L,K,O,J,A,M=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(m=U.__b)&&m(t);e:if(typeof M=="function"){p=l.length;try{if(g=t.props,S=M.prototype&&M.prototype.render,N=(m=M.contextType)&&n[m.__c],L=m?N?N.props.value:m.__:n,o.__c?T=(d=t.__c=o.__c).__=d.__E:(S?t.__c=d=new M(g,L):(t.__c=d=new Mt(g,L),d.constructor=M,d.render=Nl),N&&N.sub(d),d.state||(d.state={}),d.__n=n,$=d.__d=!0,d.__h=[],d._sb=[]),S&&d.__s==null&&(d.__s=d.state),S&&M.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=_e({},d.__s)),_e(d.__s,M.getDerivedStateFromProps(g,d.__s))),h=d.props,b=d.state,d.__v=t,$)S&&M.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),S&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(S&&M.getDerivedStateFromProps==null&&g!==h&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(g,L),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(g,d.__s,L)===!1){t.__v!=o.__v&&(d.props=g,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(V){V&&(V.__=t)}),Lt.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&l.push(d),i=Re(o);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(g,d.__s,L),S&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(h,b,v)})}if(d.context=L,d.props=g,d.__P=e,d.__e=!1,K=U.__r,O=0,S)d.state=d.__s,d.__d=!1,K&&K(t),m=d.render(d.props,d.state,d.context),Lt.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,K&&K(t),m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++O<25);d.state=d.__s,d.getChildContext!=null&&(n=_e(_e({},n),d.getChildContext())),S&&!$&&d.getSnapshotBeforeUpdate!=null&&(v=d.getSnapshotBeforeUpdate(h,b)),J=m!=null&&m.type===Ft&&m.key==null?Cs(m.props.children):m,i=ws(e,Bt(J)?J:[J],t,o,n,a,s,l,i,c,u),d.base=t.__e,t.__u&=-161,d.__h.length&&l.push(d),T&&(d.__E=d.__=null)}catch(V){if(l.length=p,t.__v=null,c||s!=null){if(V.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(A=s.length;A--;)Go(s[A])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),V.then||ks(t),U.__e(V,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=Ol(o.__e,t,o,n,a,s,l,c,u);return(m=U.diffed)&&m(t),128&t.__u?void 0:i}function ks(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(ks))}function Ss(e,t,o){for(var n=0;n<o.length;n++)Yo(o[n],o[++n],o[++n]);U.__c&&U.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){U.__e(s,a.__v)}})}function Cs(e){return typeof e!="object"||e==null||e.__b>0?e:Bt(e)?e.map(Cs):e.constructor!==void 0?null:_e({},e)}function Ol(e,t,o,n,a,s,l,i,c){var u,m,p,d,$,h,b,v=o.props||Rt,T=t.props,g=t.type;if(g=="svg"?a="http://www.w3.org/2000/svg":g=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!g&&(g?$.localName==g:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(g==null)return document.createTextNode(T);e=document.createElementNS(a,g,T.is&&T),i&&(U.__m&&U.__m(t,s),i=!1),s=null}if(g==null)v===T||i&&e.data==T||(e.data=T);else{if(s=g=="textarea"&&T.defaultValue!=null?null:s&&It.call(e.childNodes),!i&&s!=null)for(v={},u=0;u<e.attributes.length;u++)v[($=e.attributes[u]).name]=$.value;for(u in v)$=v[u],u=="dangerouslySetInnerHTML"?p=$:u=="children"||u in T||u=="value"&&"defaultValue"in T||u=="checked"&&"defaultChecked"in T||At(e,u,null,$,a);for(u in T)$=T[u],u=="children"?d=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?h=$:u=="checked"?b=$:i&&typeof $!="function"||v[u]===$||At(e,u,$,v[u],a);if(m)i||p&&(m.__html==p.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(p&&(e.innerHTML=""),ws(t.type=="template"?e.content:e,Bt(d)?d:[d],t,o,n,g=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,l,s?s[0]:o.__k&&Re(o,0),i,c),s!=null)for(u=s.length;u--;)Go(s[u]);i&&g!="textarea"||(u="value",g=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||g=="progress"&&!h||g=="option"&&h!=v[u])&&At(e,u,h,v[u],a),u="checked",b!=null&&b!=e[u]&&At(e,u,b,v[u],a))}return e}function Yo(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){U.__e(a,o)}}function Ts(e,t,o){var n,a;if(U.unmount&&U.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||Yo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){U.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&Ts(n[a],t,o||typeof e.type!="function");o||Go(e.__e),e.__c=e.__=e.__e=void 0}function Nl(e,t,o){return this.constructor(e,o)}function Es(e,t,o){var n,a,s,l;t==document&&(t=document.documentElement),U.__&&U.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],l=[],Vo(t,e=(!n&&o||t).__k=Ko(Ft,null,[e]),a||Rt,Rt,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?It.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,l),Ss(s,e,l),e.props.children=null}It=Lt.slice,U={__e:function(e,t,o,n){for(var a,s,l;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),l=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),l=a.__d),l)return a.__E=a}catch(i){e=i}throw e}},bs=0,kl=function(e){return e!=null&&e.constructor===void 0},Mt.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=_e({},this.state),typeof e=="function"&&(e=e(_e({},o),this.props)),e&&_e(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),$s(this))},Mt.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),$s(this))},Mt.prototype.render=Ft,we=[],_s=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,gs=function(e,t){return e.__v.__b-t.__v.__b},Pt.__r=0,Wo=Math.random().toString(8),Ot="__d"+Wo,st="__a"+Wo,vs=/(PointerCapture)$|Capture$/i,qo=0,jo=hs(!1),Ho=hs(!0),Sl=0;var xe,H,zo,As,Ut=0,Bs=[],z=U,Os=z.__b,Ns=z.__r,Ms=z.diffed,Rs=z.__c,Ls=z.unmount,Ps=z.__;function Ue(e,t){z.__h&&z.__h(H,e,Ut||t),Ut=0;var o=H.__H||(H.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function _(e){return Ut=1,Ml(Ds,e)}function Ml(e,t,o){var n=Ue(xe++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):Ds(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=H,!H.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var m=!1,p=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){m=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(p=!0)}}),s){var d=s.call(this,i,c,u);return m?d||p:d}return!m||p};H.__f=!0;var s=H.shouldComponentUpdate,l=H.componentWillUpdate;H.componentWillUpdate=function(i,c,u){if(this.__e){var m=s;s=void 0,a(i,c,u),s=m}l&&l.call(this,i,c,u)},H.shouldComponentUpdate=a}return n.__N||n.__}function C(e,t){var o=Ue(xe++,3);!z.__s&&Xo(o.__H,t)&&(o.__=e,o.u=t,H.__H.__h.push(o))}function fe(e,t){var o=Ue(xe++,4);!z.__s&&Xo(o.__H,t)&&(o.__=e,o.u=t,H.__h.push(o))}function k(e){return Ut=5,de(function(){return{current:e}},[])}function de(e,t){var o=Ue(xe++,7);return Xo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Fs(e){var t=Ue(xe++,10),o=_();return t.__=e,H.componentDidCatch||(H.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ke(){var e=Ue(xe++,11);if(!e.__){for(var t=H.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function Rl(){for(var e;e=Bs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Dt),t.__h.some(Jo),t.__h=[]}catch(o){t.__h=[],z.__e(o,e.__v)}}}z.__b=function(e){H=null,Os&&Os(e)},z.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Ps&&Ps(e,t)},z.__r=function(e){Ns&&Ns(e),xe=0;var t=(H=e.__c).__H;t&&(zo===H?(t.__h=[],H.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(Dt),t.__h.some(Jo),t.__h=[],xe=0)),zo=H},z.diffed=function(e){Ms&&Ms(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Bs.push(t)!==1&&As===z.requestAnimationFrame||((As=z.requestAnimationFrame)||Ll)(Rl)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),zo=H=null},z.__c=function(e,t){t.some(function(o){try{o.__h.some(Dt),o.__h=o.__h.filter(function(n){return!n.__||Jo(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],z.__e(n,o.__v)}}),Rs&&Rs(e,t)},z.unmount=function(e){Ls&&Ls(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{Dt(n)}catch(a){t=a}}),o.__H=void 0,t&&z.__e(t,o.__v))};var Is=typeof requestAnimationFrame=="function";function Ll(e){var t,o=function(){clearTimeout(n),Is&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Is&&(t=requestAnimationFrame(o))}function Dt(e){var t=H,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),H=t}function Jo(e){var t=H;e.__c=e.__(),H=t}function Xo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Ds(e,t){return typeof t=="function"?t(e):t}var r=ds.bind(Ko);var Us="Pair a phone";var Ws={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},js=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Hs=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],qs={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},Zo=[178,196,200],Gs=[[58,64,66],[27,30,32]];var he=6,Qo={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},at={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},rt={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},Ks={minutes:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],hours:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],days:[{name:"A day",minutes:1440,cost:"1 die"},{name:"A week",minutes:8640,cost:"one roll"}],delve:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],daily:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}]},Wt={minutes:10,hours:240,days:1440,delve:10,daily:240},Vs=["daily","hours","days"],lt={Dungeon:{table:"dungeon",scale:null},Wilderness:{table:"wilderness",scale:null},Town:{table:"town",scale:null}},jt=6,ie={minutes:1,hours:60,days:1440,weeks:8640},Ys=["dice","minutes"],Ht=["conflict","scene","subplot","adventure"],Le=["1d8+1d12","2d10"],en=26,zs="\\[\\[(?<name>[^\\[\\]\\n]{1,100})\\]\\]",Js=4,We={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},Xs={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},Zs={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},it={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},Qs={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},ea=["tapered","straight","round"];var ta={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},oa=32e6,na=64e6,sa={header:"The first row is a header",join:"Join wrapped lines",split:"One table for each column"},tn=5242880,D=80,qt={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6},headline:{maxlength:40}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3},headline:{maxlength:40}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},mark_seen:{effects:{max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_days:{count:{min:1,max:30}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_preset:{name:{maxlength:80},amount:{min:1,max:999}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_note:{text:{maxlength:1e3}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var B=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,ge=(e,t,o=`${t}s`)=>e?B(e,t,o):`No ${o}`,Z=e=>ge(e,"die","dice"),on=e=>B(e,"bonus die","bonus dice");var Pl={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},ct=e=>`${Math.round(e*100)}%`,ut=e=>e==="success"||e==="critical";var Gt=(e,t)=>e.players.find(({player:o})=>o===t),mt=(e,{player:t,move:o})=>`${Gt(e,t).name} ${Pl[o]}`;function dt({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function aa(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${Gt(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${ge(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Kt({bet:e,bet_result:t,afloat:o,sunk:n}){return`Bet ${e}${t?`, ${t}`:""} \xB7 ${n?`sank after ${o}`:`${o} afloat`}`}function Vt(e){return e?`Overflow. ${`The water is ${ct(e.water)} of the way to the rim, and the Boat ${ct(e.boat)} of the way to sinking.`} ${dt(e)}`.trim():"Overflow. No game yet."}var Yt=e=>e[0].toUpperCase()+e.slice(1),ra=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),Il=e=>e.torch&&e.torch_burnt===jt,zt=e=>e.mode==="overflow"?Vt(e.overflow):ra([e.label,e.detail,Z(e.dice),Il(e)&&"The torch is out",e.paused&&"Paused"]),Bl=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,la=e=>ra(e.news.items.filter(t=>!Bl(t,e)).map(t=>t.text));function ae(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function re(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Jt=new Map,Pe=null;function ia({campaign_id:e,campaign:t,campaigns:o}){Pe=Object.assign(Jt.get(e)??{waiting:new Map},{id:e,name:t}),Jt.set(e,Pe);for(let[n,a]of Jt)o.includes(a.name)||(Jt.delete(n),re(`drafts.${n}`,null))}function pe(e,t){let[o,n]=de(()=>[Pe,Pe?.waiting.get(e)??{value:t}],[]),[,a]=_();fe(()=>(o?.waiting.delete(e),()=>e&&o!==Pe&&o?.waiting.set(e,n)),[]);function s(l){n.value=l instanceof Function?l(n.value):l,a({})}return[n.value,s]}function P(e,t){let[o,n]=pe(t,{}),a={...e,...o},s=(l,i)=>n(c=>({...c,[l]:i}));return{values:a,edits:o,edited:Object.keys(o).length>0,set:s,bind:l=>({value:a[l],onInput:({target:i})=>s(l,i.value)}),forget:()=>n(l=>Object.fromEntries(Object.entries(l).filter(([i,c])=>o[i]!==c)))}}function nn(e){let t=de(()=>`drafts.${Pe.id}`,[]),[o,n]=pe(e,ae(t)?.[e]??null);return[o,s=>n(l=>{let i=s instanceof Function?s(l):s;return re(t,{...ae(t),[e]:i}),i})]}var ca=e=>ae(`drafts.${Pe.id}`)?.[e]??null;function ve(e,t,o){let[n,a]=pe(o,[]),s=(l,i)=>l.some(c=>t(c)===t(i));return[...e,...n.filter(l=>!s(e,l))].map(l=>({key:t(l),item:l,gone:!s(e,l),editing:s(n,l),edit:()=>a(i=>[...i,l]),close:()=>a(i=>i.filter(c=>t(c)!==t(l)))}))}var Xt=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},ua=e=>e instanceof Blob||typeof e=="string";function Fl(e,t){return e===void 0?{}:ua(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function je(e,t,o,n=ua(o)?12e4:8e3,a={}){let s,l;try{let m=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:m,...Fl(o,a)});let p=await s.text();l=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new Xt(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return l;let{code:i="failed",message:c=`The box answered ${s.status}.`,plain:u}=l?.error??{};throw new Xt(s.status,i,u??c)}var ee=e=>je("GET",e),Ie=e=>je("GET",e,void 0,12e4),He=(e,t)=>je("PUT",e,t),G=(e,t)=>je("POST",e,t),Se=e=>je("DELETE",e);function ma(e,t={},o=8e3,n={}){return je("POST","/api/commands",{request_id:$e(),...t,type:e},o,n)}function $e(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var da="That is blank. Type something that can be seen.",Dl=/[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;function Ul(e){let[t,o]=_([]),n=[...new Set(e.normalize().replace(/[ -~]/g,""))].slice(0,D).join("");return C(()=>{if(!n)return;let a=!0;return ee(`/api/screen/undrawable?${new URLSearchParams({text:n})}`).then(({characters:s})=>a&&o(s),()=>{}),()=>a=!1},[n]),t.filter(a=>n.includes(a))}function w({label:e,hint:t,class:o="",children:n}){let a=k(),[s,l]=_(""),[i,c]=_(!1);fe(()=>{let m=a.current.control;if(m?.type!=="text")return;let p=m.required?m.value:m.value.trim(),d=p!==""&&!Dl.test(p);m.setCustomValidity(d?da:""),c(d),l(d?"":p)});let u=Ul(s);return r`<label ref=${a} class="field ${o}">
    <span>${e}</span>${n}${t&&r`<small>${t}</small>`}
    ${i&&r`<small class="error" role="alert">${da}</small>`}
    ${u.length>0&&r`<small role="status">The box's screen cannot draw ${u.join(" ")}, and shows an empty box instead.</small>`}
  </label>`}var Wl=4e3,jl=50,pa=()=>{},F=e=>pa({message:e});function $a(){let[e,t]=_(null);return pa=t,C(()=>{if(!e)return;let o=setTimeout(()=>t(null),Wl+jl*e.message.length);return()=>clearTimeout(o)},[e]),r`<div class="toasts" role="status">${e&&r`<p class="toast">${e.message}</p>`}</div>`}function y({title:e,aside:t,class:o="",children:n}){let a=ke();return r`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}function E({onSubmit:e,class:t="stack",children:o,...n}){let a=k(!1);async function s(l){if(l.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return r`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>r`<button type="button" class="button ${e}" ...${o}>${t}</button>`,ye=({caption:e,class:t="",children:o,...n})=>r`<${f} class="captioned ${t}" ...${n}><span>${o}</span> ${e&&r`<small>${e}</small>`}<//>`;function pt({question:e,yes:t,onYes:o,onClose:n}){let a=k(),s=ke();C(()=>a.current.showModal(),[]);let l=()=>a.current.close();return r`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${l}>Cancel<//>
      <${f} class="primary" onClick=${()=>(l(),o())}>${t}<//>
    </div>
  </dialog>`}function I({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[l,i]=_(!1);return r`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${l&&r`<${pt} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function te({label:e,options:t,value:o,onChoose:n}){let a=ke();return r`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,l])=>r`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${l}<//>`)}
    </div>
  </div>`}var W=({label:e,hint:t,on:o,onChange:n})=>r`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&r`<small>${t}</small>`}</span>
  </button>`,$t=({path:e})=>r`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function Ce(){let e=k();return fe(()=>e.current?.focus(),[]),e}var Hl=JSON.parse(document.getElementById("preloaded").textContent),Te=e=>Hl[e]??null,fa=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),ql=fa(document),ha=e=>e.querySelector("meta[name=run]")?.content??null,ba=()=>{};function _a(){let[e,t]=_(()=>ha(document));return ba=t,e}async function ga(){let e=await fetch(location.pathname).then(o=>o.ok&&o.text()).catch(()=>null);if(!e)return;let t=new DOMParser().parseFromString(e,"text/html");fa(t)===ql?ba(ha(t)):location.reload()}var va=250,Gl=3e3,ya=1500,Kl=8e3,Vl=2e4;function ft(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],l=va,i=0,c=(b,v)=>s.push(setTimeout(v,b));function u(){s.forEach(clearTimeout),s=[]}function m(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function p(){m(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(ya,()=>i>1&&o("offline")),c(Kl,d),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),Vl)),l=va,o("live"),i>1&&ga()},a.onmessage=b=>t(JSON.parse(b.data)),a.onclose=d}async function d(){m();let b=i;c(ya,()=>o("offline"));let v=n&&await ee(n).then(()=>!1,T=>T.status===401);b===i&&(u(),o(v?"unpaired":"offline"),!v&&(c(l,p),l=Math.min(l*2,Gl)))}let $=new AbortController,h=(b,v)=>addEventListener(b,v,{signal:$.signal});return h("visibilitychange",()=>document.hidden||p()),h("pageshow",b=>b.persisted&&p()),h("online",p),h("offline",p),h("focus",()=>a||p()),p(),{send(b){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(b)),!0)},reopen:p,close(){$.abort(),m()}}}function wa(e,t){let[o,n]=_(Te(e)),[a,s]=_("connecting");return C(()=>ft(e,{onMessage:n,onStatus:s,probe:t}).close,[e,t]),{view:o,status:a}}var Zt="/api/gm/live",xa="/api/gm/state",Yl=1e4,zl=3e3,Jl=400,Xl=2e3,Zl="The box is out of reach, so that was not sent.",Ql="The box was too slow to answer, so that was not sent.",ei="The box did not answer. See whether that happened before you try again.",ti=e=>new Promise(t=>setTimeout(t,e));async function oi(e,t,o,n){let a={request_id:$e(),...t},s=!1;for(;Date.now()<o;){try{return await ma(e,a,zl,{"Campaign-Id":n})}catch(l){if(l.status!==0)throw l}s=!0,await ti(Jl)}throw Object.assign(new Error(s?ei:Ql),{status:0})}function ni(e,t){let o,n=Te(Zt),a=0,s=Promise.resolve(),l=ft(Zt,{probe:xa,onStatus(m){(o!=="unpaired"||m==="live")&&t(o=m)},onMessage(m){a+=1,e(n=m)}});Te(Zt)||ee(xa).catch(m=>m.status===401&&!o&&t(o="unpaired"));function i(m,p){a!==p||JSON.stringify(m)===JSON.stringify(n)||(e(n=m),setTimeout(()=>a===p&&l.reopen(),Xl))}async function c(m,p,d,$){let h=a;try{let b=await oi(m,p,d,$);return i(b.state,h),b}catch(b){return F(b.message),(b.status===0||b.status===401||b.code==="other_campaign")&&l.reopen(),null}}async function u(m,p={}){if(o==="offline")return F(Zl),null;let d=Date.now()+Yl,$=n.campaign_id;return s=s.then(()=>c(m,p,d,$)),s}return{send:u,reopen:l.reopen,close:l.close}}function ka(){let[e,t]=_(Te(Zt)),[o,n]=_("connecting"),a=de(()=>ni(t,n),[]);return C(()=>a.close,[]),{view:e,status:o,...a}}var si=700,ai=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],Sa=()=>ai.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",ht=({name:e})=>r`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function ri({code:e}){let t=k();return C(()=>t.current.focus(),[e]),r`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${ht} name="scale" /> for a second, and let go.</li>
      <li>Tap <${ht} name="add" /> to choose “${Us}”.</li>
      <li>If the box shows ${e}, tap <${ht} name="add" />.</li>
      <li>Tap <${ht} name="scale" /> for “Yes, pair ${e}”, and then <${ht} name="add" />.</li>
    </ol>
    <p class="muted">Another code at step 3 is another phone's: tap SCALE until you see yours.</p>`}function li(e){C(()=>{let t=Te("proof");if(e||!t)return;let o=new Image;return o.onload=()=>location.replace(new URL(location.pathname+location.hash,t)),o.src=t,()=>o.onload=null},[e])}function sn({onPaired:e}){let[t,o]=_(Sa),[n,a]=_(null),[s,l]=_("");li(!!n);function i(u){if(u.state==="paired")return e();u.code?l(""):n&&l(`The code ${n} has lapsed. Ask again.`),a(u.code)}return C(()=>{let u=new AbortController,{signal:m}=u,p;async function d(){try{let $=await ee("/api/pairing");!m.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!m.aborted&&l("The box is not answering. Trying again\u2026")}clearTimeout(p),n&&!m.aborted&&(p=setTimeout(d,si))}for(let $ of["online","visibilitychange"])addEventListener($,d,{signal:m});return d(),()=>(u.abort(),clearTimeout(p))},[n]),r`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?r`<${ri} code=${n} />`:r`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${E} onSubmit=${()=>G("/api/pairing",{name:t.trim()||Sa()}).then(i,u=>l(u.message))}>
            <${w} label="This device's name">
              <input value=${t} maxlength=${D} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var ii=6*3600*1e3;function ci(){let e=ae("sitting");return Date.now()-e?.at<ii?e:null}function Ca(e){let t=_a(),o=k(),[,n]=_();function a(s){o.current={run:t,campaign:e.campaign_id,beat:e.news.beat,resuming:s,at:Date.now()},re("sitting",o.current)}if(e){let s=o.current??=ci();s?.run!==t||s.campaign!==e.campaign_id?a(e.news.beat>0):s.beat!==e.news.beat&&a(!1)}return{on:!!o.current?.resuming,stop:()=>(a(!1),n({}))}}var ui=12e3;function mi(e,t,o){return e?.campaign_id!==t.campaign_id||t.news.beat!==e.news.beat+1||t.redo?!1:!e.redo||t.undo!==e.redo&&JSON.stringify(t.news)!==o}function Ta(e,t){let[o,n]=_(null),a=k({}).current;fe(()=>{e&&(mi(a.view,e,a.undone)?n(e):e.news.beat<a.view?.news.beat&&(a.undone=JSON.stringify(a.view.news),n(null)),a.view=e)},[e]),C(()=>{if(!o?.news.skipped)return;let i=setTimeout(()=>n(null),ui);return()=>clearTimeout(i)},[o]);async function s(i,c){let u=e,m=await t(i,c);return m?.state.campaign_id===u.campaign_id&&m.state.news.beat>u.news.beat&&i!=="redo"&&n(m.state),m}return{skipped:o?.campaign_id===e?.campaign_id&&o?.news.beat===e?.news.beat&&o?.undo===e?.undo&&o?o.news.skipped:"",send:s}}var di="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",pi="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",Ea=({view:e,send:t,skipped:o})=>r`<div class="steps">
  <p class="skipped" role="status">${o&&r`Time passed: <b>${o}</b>. Undo takes it back.`}</p>
  <${f} class="undo ${o?"primary":""}" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${$t} path=${di} /><span>Undo <small>${e.undo}</small></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${$t} path=${pi} />Redo
  <//>
  ${e.mode!=="overflow"&&r`<${f} class="pause ${e.paused?"primary":""}" disabled=${!!e.awaiting}
    onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>`}
</div>`;var $i=[40,150,255],Aa=[...Array(he).keys()],Oa=({mode:e,scale:t,dice:o})=>t==="daily"?js[o]:qs[t??e]??Hs[o],fi=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),an=e=>`rgb(${e.join(" ")})`,Na=e=>e.paused?Zo:e.mode==="overflow"?$i:Oa(e)[0];function Ma(e){let{dice:t}=e;if(e.paused)return Aa.map(s=>s<t?Zo:Gs[s%2]);let[o,n,a]=Oa(e);return Aa.map(s=>s<t?fi(o,n,s/Math.max(t-1,2)):a)}var La="600 100px Cinzel, Georgia, serif",Ra=document.createElement("canvas").getContext("2d"),ln=1.1,Pa=document.fonts.load(La).catch(()=>{});function rn(e){return Ra.font=La,Ra.measureText(e).width/100}function hi(e,t){let o=[];for(let n of e)o.length&&rn((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function Ia(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let l=t/s,i=m=>s<n/2.5&&rn(m)>l?[...m]:[m],c=hi(a.flatMap(i),l);if(c.length*s*ln<=o&&c.every(m=>rn(m)<=l)||s<2)return{size:s,lines:c}}}var cn="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z",Ba=()=>r`<svg class="flame" viewBox="-7 -17 14 17" role="img" aria-label="A light:"><path d=${cn} /></svg>`;var Qt=90,eo=71,bi=2.6;function to(e,t,o){let n=t*Math.PI/3+o*bi/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var _i=[0,1,2,3,4,5].map(e=>`M${to(Qt,e,1)}A${Qt} ${Qt} 0 0 1 ${to(Qt,e+1,-1)}L${to(eo,e+1,-1)}A${eo} ${eo} 0 0 0 ${to(eo,e,1)}Z`);function Fa({text:e,name:t,y:o,width:n,height:a,largest:s}){let[l,i]=_(!1);C(()=>{Pa.then(()=>i(!0))},[]);let{size:c,lines:u}=de(()=>Ia(e,n,a,s),[e,l]),m=p=>o+c*(.35+ln*(p-(u.length-1)/2));return r`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((p,d)=>r`<tspan x="0" y=${m(d).toFixed(2)}>${d?" ":""}${p}</tspan>`)}
    </text>
  `}function gi({burnt:e}){let t=-43+e*2.6,o=e===jt;return r`
    <g class="clock-torch ${o?"out":""}">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      ${o?r`<path class="clock-line" d="M0 ${t-3}c-5-4 4-6 0-10s1-6 2-8" />`:r`<g class="clock-flame" transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
            <path fill="#ff8324" d=${cn} />
            <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
          </g>`}
    </g>
  `}function vi({view:e}){if(e.paused)return r`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return r`<${gi} burnt=${e.torch_burnt} />`;if(e.scale!=="daily")return r`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return r`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return r`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>r`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function Da({view:e}){return r`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${zt(e)}
      style=${{"--tint":an(Na(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${Ma(e).map((t,o)=>r`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${_i[o]} style=${{color:an(t)}} />
      `)}
      <${vi} view=${e} />
      <${Fa} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${Fa} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":Z(e.dice)}</text>
    </svg>
  `}var oo=({face:e})=>r`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Ws[e]?.map(([t,o])=>r`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function qe({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${Z(e.count)}, faces not shown`;return r`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>r`<${oo} face=${o} />`)}
    </span>
  `}function yi({count:e,answer:t}){let[o,n]=_([]),a=o.length===e,s=Array.from({length:e},(l,i)=>o[i]??null);return r`<div class="keypad">
      ${[1,2,3,4,5,6].map(l=>r`<button type="button" data-repeats aria-label="Face ${l}" disabled=${a}
          onClick=${()=>n(i=>[...i,l].slice(0,e))}><${oo} face=${l} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(l=>r`<${oo} face=${l} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function Ua({awaiting:e,send:t}){let[o,n]=_(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return r`<${y} class="throw" title="Throw ${Z(e.count)}${e.secret?" in secret":""}"
    aside=${r`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?r`<${yi} count=${e.count} answer=${a} />`:r`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function wi({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===he-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${Z(e.dice)}, then empty`:"No dice yet"]];return r`<div class="pairs">
    ${n.map(([a,s,l])=>r`<button type="button" class="action action-${a}" data-repeats=${a==="add"?"":void 0}
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${l}</span>
      </button>`)}
  </div>`}function un({view:e,send:t}){return r`<section class="actions" aria-label="Actions">
    ${e.awaiting?r`<${Ua} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:r`<${wi} view=${e} send=${t} />`}
  </section>`}async function mn(e,t,o){let n=await fetch(e,o).catch(()=>Promise.reject(new Error(t)));if(n.ok)return n;let a=await n.json().catch(()=>null);throw new Error(a?.error?.plain??a?.error?.message??`The box answered ${n.status}.`)}async function no(e,t){let o=await mn(e,t),n=decodeURIComponent(o.headers.get("Content-Disposition").split("UTF-8''").pop()),a=URL.createObjectURL(await o.blob());return Object.assign(document.createElement("a"),{href:a,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(a),6e4),{message:`Downloaded ${n}.`}}var ja="/api/gm/library",Ha="The box did not answer. Check your campaigns and tables before you try again.";async function qa(e,t,o){if(t.size>o)throw new Error(`A backup is at most ${o/1e6} MB. Choose another file.`);return(await mn(e,Ha,{method:"POST",body:t})).json()}var Ga=e=>Object.keys(e).length?" Where its tables differ from yours, both are kept.":"";async function xi(e){let{name:t,tables_moved:o}=await qa("/api/gm/campaigns",e,oa);return{message:`Imported \u201C${t}\u201D.${Ga(o)}`,name:t}}async function ki(e){let{added:t,moved:o,already_here:n}=await qa(ja,e,na);return{message:`${t.length?`Restored ${B(t.length,"table")}.`:"Nothing was added."}${n?` The box had ${B(n,"table")} already.`:""}${Ga(o)}`}}function Wa({label:e,busy:t,onFile:o,children:n}){let a=k();async function s({target:l}){l.files[0]&&await o(l.files[0]),l.value=""}return r`<${f} aria-disabled=${t} onClick=${()=>t||a.current.click()}>${n}<//>
    <input ref=${a} type="file" hidden aria-label=${e} onChange=${s} />`}function so({view:e,send:t}){let[{busy:o=!1,message:n,error:a,name:s},l]=_({}),i=e.library.filter(p=>!p.built_in).length;async function c(p,d){o||(l({busy:!0,message:p}),l(await d().catch($=>({error:$.message}))))}let u=p=>()=>c("Packing\u2026",()=>no(p,Ha)),m=p=>d=>c("Checking and importing\u2026",()=>p(d));return r`<${y} title="Backup">
    <p class="muted">
      A backup holds this campaign, its undo history and its log, with only the tables that it uses.
      An import never replaces anything.
    </p>
    ${!e.saved&&r`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${o}
        onClick=${u(`/api/gm/campaign${e.saved?"":"?incomplete=true"}`)}>Download backup<//>
      <${Wa} label="Campaign file" busy=${o} onFile=${m(xi)}>Import a campaign<//>
    </div>
    <p class="muted">
      ${i?`You have ${B(i,"table")} of your own. A second file holds every one, used or not.`:"You have no tables of your own yet."}
    </p>
    <div class="row even">
      <${f} aria-disabled=${o} disabled=${!i} onClick=${u(ja)}>Download all tables<//>
      <${Wa} label="Backup of tables" busy=${o} onFile=${m(ki)}>Restore tables<//>
    </div>
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&r`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}so.belongsToTheBox=!0;function x(e,t){let o=qt[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var Si=[["table","The table"],["gm","Only the GM"]];function Ka({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:l}=P({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),l()}return r`<${w} label="${e}: ${a.level}%">
    <input type="range" ...${x("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function dn({view:e,send:t}){return r`<${y} title="The box">
    <${Ka} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${Ka} label="Volume" setting="volume" view=${e} send=${t} />
    <${W} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${te} label="Who can see its screen" options=${Si} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var Ge=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),Va=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Ke=(e,t)=>Va(e,t).map(o=>t[o].trim()),ao=({kind:e,form:t})=>r`<div class="pairs">
  ${Va(e,t.values).map(o=>r`<${w} label=${o}><input required maxlength=${D} ...${t.bind(o)} /><//>`)}
</div>`;function pn({view:e,send:t}){let{calendar:o,today:n}=e,a=P({day:n.day,month:n.month,year:n.year},"date"),s=P({...Ge("Day",o.day_names),...Ge("Month",o.month_names),...Ge("Season",o.season_names)},"calendar's names"),l=async(m,p)=>await t("set_calendar",p)&&m.forget(),i=()=>l(a,Object.fromEntries(Object.entries(a.values).map(([m,p])=>[m,Number(p)]))),c=()=>l(s,{day_names:Ke("Day",s.values),month_names:Ke("Month",s.values),season_names:Ke("Season",s.values)}),u=m=>r`<input type="number" inputmode="numeric" required ...${x("set_calendar",m)} ...${a.bind(m)} />`;return r`<${y} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${W} label="Show the date to players" on=${o.shown}
      onChange=${m=>t("set_calendar",{shown:m})} />
    <${E} onSubmit=${i}>
      <div class="date">
        <${w} label="Day">${u("day")}<//>
        <${w} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((m,p)=>r`<option value=${p+1}>${m}</option>`)}
          </select>
        <//>
        <${w} label="Year">${u("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${E} onSubmit=${c}>
        ${["Day","Month","Season"].map(m=>r`<${ao} kind=${m} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function $n({view:e,send:t}){let o=P({name:e.campaign},"campaign's name"),n=P({name:""},"new campaign"),a=e.campaigns.filter(l=>l!==e.campaign),s=(l,i)=>async()=>await t(l,{name:i.values.name.trim()})&&i.forget();return r`<${y} title="Campaigns">
    <${E} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${w} label="This campaign"><input required maxlength=${D} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&r`<ul class="rows">
      ${a.map(l=>r`<li key=${l} class="row">
          <b class="grow">${l}</b>
          <${f} aria-label="Open ${l}" onClick=${()=>t("open_campaign",{name:l})}>Open<//>
          <${I} label="Delete" class="danger" aria-label="Delete ${l}" yes="Delete for good"
            question="Delete “${l}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:l})} />
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${w} label="New campaign"><input required maxlength=${D} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var ro=e=>e.characters.filter(({side:t})=>t==="party"),ne=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";var Ee=()=>$e().slice(0,12),lo=e=>Array.from({length:e},(t,o)=>o+1),Y=({title:e,children:t})=>r`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,X=({of:e,label:t,...o})=>r`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,Q=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:D,...n}),j=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),ce=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),le=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),fn=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function Ci({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function Ti({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let l=s.bind(e);return a.type==="checkbox"?r`<label class="tick"><input type="checkbox" checked=${l.value}
      onChange=${({target:i})=>l.onInput({target:{value:i.checked}})} />${t}</label>`:r`<${w} label=${t} class=${n||a.rows?"wide":""}>
    ${o?r`<select ...${l}>${o.map(([i,c])=>r`<option value=${i}>${c}</option>`)}</select>`:r`<${a.rows?"textarea":"input"} ...${a} ...${l} />`}
  <//>`}function q({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),l=P(Object.fromEntries(s.map(u=>[u.name,u.value])),JSON.stringify([t,o])),i=u=>Object.fromEntries(u.map(m=>[m.name,Ci(m,l.values[m.name])]));return r`<${E} class="entry" aria-label=${t} onSubmit=${async()=>await n(i(s),i(s.filter(u=>u.name in l.edits)))&&l.forget()}>
    ${s.map(u=>r`<${Ti} key=${u.name} field=${u} form=${l} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function io({news:e},t){let[o,n]=_(null);return C(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var co=({latest:e})=>r`<div class="latest-roll" role="status">
    ${e&&r`<${qe} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var Ya=e=>F(e.message),za=e=>Se(`/api/gm/seats/${e}`).catch(Ya);function Ei({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,l=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return r`<${Y} title=${r`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>r`<${X} key=${c} of=${s} label="Free the seat" onClick=${()=>za(c)} />`)}
    ${e.side==="gm"&&r`<${W} label="Show ${s} to players" on=${e.shown} onChange=${c=>l({shown:c})} />`}
    <${q} of=${a} submit="Save ${s}" onSave=${(c,u)=>l(u)}
      fields=${[Q("name","Name",s,{wide:!o}),o&&j("points","Total",e.points,x("edit_character","points"))]}>
      <${I} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function hn({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:Ee(),...s});return r`<${y} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:l,code:i})=>r`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${ne(e,l)}</b>.</p>
        ${e.seats.some(c=>c.character===l)&&r`<p class="muted">Approving unseats the phone that plays them now.</p>`}
        <div class="row even">
          <${X} of=${ne(e,l)} label="Approve" class="primary" onClick=${()=>G("/api/gm/seats",{id:s}).catch(Ya)} />
          <${X} of=${ne(e,l)} label="Turn down" onClick=${()=>za(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>r`<${Ei} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(l=>l.character===s.character)} />`)}
      <${Y} key="new character" title="New character">
        <${q} submit="Add the character" onSave=${a} fields=${[Q("name","Character's name"),o&&ce("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&j("points","Points","",x("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function Ja(){let e=k();return C(()=>(e.current.focus(),e.current.select()),[]),e}function Ai({name:e,onSave:t,onClose:o}){let[n,a]=_(e);return r`<${E} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${w} label="New name">
      <input ref=${Ja()} value=${n} required maxlength=${D}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function Oi({device:e,change:t}){let[o,n]=_(!1),a=k(),s=`/api/devices/${e.id}`,l=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return r`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${l}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${I} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(Se(s))} />
    ${o&&r`<${Ai} name=${e.name} onClose=${c} onSave=${u=>t(He(s,{name:u}))} />`}
  </li>`}function Ni({token:e,onClose:t}){let o=Ja();function n(){o.current.select(),F(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return r`<div class="stack">
    <${w} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function Mi(e){let[t,o]=_();return C(()=>{t===void 0&&ee("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function uo({view:e}){let t=Mi(e),o=e.pairings.map(p=>({...p,this:p.id===t})),[n,a]=_(""),[s,l]=_(""),[i,c]=_(null),u=p=>p.then(d=>(a(""),d),d=>(a(d.message),null));async function m(){let p=await u(G("/api/devices",{name:s}));p&&(c(p.token),l(""))}return r`<${y} title="Devices">
    <ul class="devices">
      ${o.map(p=>r`<${Oi} key=${p.id} device=${p} change=${u} />`)}
    </ul>
    ${n&&r`<p class="error" role="alert">${n}</p>`}
    ${i?r`<${Ni} token=${i} onClose=${()=>c(null)} />`:r`<${E} class="device-form" onSubmit=${m}>
          <${w} label="Token for a script">
            <input value=${s} required maxlength=${D} placeholder="Stream Deck"
              onInput=${p=>l(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}uo.belongsToTheBox=!0;var ue="/api/gm/tables",Ae=e=>`${ue}/${encodeURIComponent(e)}`,mo=250;function be(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}var po=e=>e.key==="Enter"&&!e.shiftKey&&!e.isComposing;function Oe(){let[e,t]=_(0),[o,n]=_(),a=k(Promise.resolve());function s(l){return t(i=>i+1),a.current=a.current.then(()=>(n(),l())).catch(i=>n(i.message)).then(()=>t(i=>i-1)),a.current}return{busy:e>0,problem:o,run:s}}var Ne=({text:e})=>e&&r`<p class="error" role="alert">${e}</p>`,$o=({warnings:e})=>e.length>0&&r`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>r`<li>${t}</li>`)}
  </ul>`;function bt({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,l=(i,c,u)=>{let m=u<0||u>=a;return r`<button type="button" class="button" aria-label=${i} aria-disabled=${m}
      onClick=${()=>m||n(u)}>${c}</button>`};return r`<div class="tables-pager">
    ${l("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>r`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${l("Later rows","\u203A",o+1)}
  </div>`}function Ve(e){let t=k(null);return fe(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function Xa(e,t){let[o,n]=_(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=k();return a.current=o,C(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var Za=new RegExp(zs,"gu"),Ri=/^(?=.*d[\d%f])[\d dfkhlx%,+*×−()-]+$/,Li=10,Pi=new Intl.Collator(void 0,{numeric:!0}).compare,fo=e=>e.split(/[[\]\p{White_Space}]+/u).filter(Boolean).join(" "),se=e=>fo(e).toLowerCase(),_t=e=>`[[${fo(e)}]]`;function ho(e,t,o=n=>n){let n=se(t);return e.map(a=>({item:a,name:o(a),at:se(o(a)).indexOf(n)})).filter(({at:a})=>a>=0).sort((a,s)=>Math.sign(a.at)-Math.sign(s.at)||Pi(a.name,s.name)).map(({item:a})=>a)}function Qa(e){let t=[...e.filter(o=>o.built_in),...e.filter(o=>!o.built_in).reverse()];return[...new Map(t.map(o=>[se(o.name),[o.table,o.name]])).values()]}function er(e,t,o){let n=fo(o),a=Qa(e).filter(([u])=>u!==t).map(([,u])=>fo(u)),s=[...new Map([n,...a].filter(Boolean).map(u=>[se(u),u])).values()],l=new Set([n,...e.map(u=>u.name)].map(se)),i=u=>!l.has(se(u))&&!Ri.test(se(u));return{own:n,names:s,brokenIn:u=>[...new Set([...u.matchAll(Za)].map(m=>m.groups.name.trim()))].filter(i)}}function tr(e,{brokenIn:t}){let o=[];for(let[n,{text:a}]of e.entries())if(a.includes("[["))for(let s of t(a)){if(o.length===Li)return[...o,"More links are broken. Fix these first to see the rest."];o.push(`Row ${n+1} links to \u201C${s}\u201D, but no table has that name. Correct it, or add the table.`)}return o}function bn(e,t){let o=new Map(t.map(([a,s])=>[se(a),s]).filter(([a,s])=>a!==se(s)));if(!e||o.size===0)return e;let n=(a,s)=>o.has(se(s))?_t(o.get(se(s))):a;return{...e,rows:e.rows.map(a=>({...a,text:a.text.replace(Za,n)}))}}function or({draft:e,base:t,targets:o=[]},n){let a=new Map(n.map(l=>[l.table,l.name])),s=o.filter(([l])=>a.has(l)).map(([l,i])=>[i,a.get(l)]);return{draft:bn(e,s),base:bn(t,s),targets:Qa(n)}}var nr=({saved:e,targets:t=[]},o)=>t.some(([n,a])=>n!==e&&se(a)===se(o));function _n(e,t){let{draft:o,saved:n,targets:a=[],ownName:s}=e,l=[new Map(a).get(n),s].filter(i=>i&&!nr(e,i));return{draft:bn({...o,name:t},l.map(i=>[i,t])),ownName:t}}function bo(e){let{name:t}=e.draft;return se(t)&&!nr(e,t)?_n(e,t):{}}var Ii=15;function _o({library:e,label:t,none:o,chosen:n,onChoose:a,action:s,onAction:l}){let[i,c]=_(""),u=e.length>Ii,m=u?i.trim():"",p=ho([...be(e)],m,([,b])=>b),d=o&&!m?[[null,o],...p]:p,[$]=d.find(([b])=>b===n)??d[0]??[],h=d.length===0;return r`<${E} class="row fields tables-picker" onSubmit=${()=>(a($),l($))}>
    ${u&&r`<input type="search" aria-label="Find a table" placeholder="Find" value=${i} enterkeyhint="go"
      onFocus=${b=>b.target.select()} onInput=${b=>c(b.target.value)} />`}
    <select aria-label=${t} value=${$??""} disabled=${h} onChange=${b=>a(b.target.value||null)}>
      ${h&&r`<option value="">No such table</option>`}
      ${d.map(([b,v])=>r`<option key=${b} value=${b??""}>${v}</option>`)}
    </select>
    <${f} type="submit" disabled=${h}>${s}<//>
  <//>`}function Bi(e){let t=[...e.trim().replace(/\s+/g," ")],o=t.slice(0,en).join("");return t.length<=en?o:`${o.replace(/ [^ ]*$/,"").replace(/[,;:.]+$/,"")}\u2026`}var go=({headline:e,text:t})=>e===Bi(t)?"":e;var vo=({item:e,blank:t})=>r`<p class="trouble">
  ${go(e)&&r`<b class="headline">${e.headline}</b> `}
  ${e.text||r`<span class="muted">${t}</span>`}
</p>`,yo=({draw:e,turn:t})=>r`<div class="drawing" role="status">
  ${e&&r`<div class="drawn" key=${t}>
    <${vo} item=${e} blank="The table has no text for that total." />
    <small>${e.total} on ${e.table}${e.tier&&` \xB7 ${e.tier}`}</small>
  </div>`}
</div>`;var Fi=4;function wo({view:e,send:t}){let[o,n]=_(()=>ae("draw")??{chosen:e.table,recent:[]}),[a,s]=_(0),l=be(e.library),i=m=>n(p=>{let d={...p,...m(p)};return re("draw",d),d});async function c(m){await t("draw_table",{table:m})&&(i(({recent:p})=>({recent:[...new Set([m,...p])].slice(0,Fi)})),s(p=>p+1))}let u=[...l].filter(([m])=>o.recent.includes(m));return r`<${y} title="Draw from a table" class="scene" aside=${r`<small>Only you see it</small>`}>
    <${_o} library=${e.library} label="Table to draw from" chosen=${o.chosen}
      onChoose=${m=>i(()=>({chosen:m}))} action="Draw" onAction=${c} />
    ${u.length>1&&r`<div class="row taps recent-tables">
      ${u.map(([m,p])=>r`<${f} key=${m} aria-label=${`Draw from ${p}`} onClick=${()=>c(m)}>${p}<//>`)}
    </div>`}
    <${yo} draw=${e.last_draw} turn=${a} />
  <//>`}var gn=x("add_effect","amount"),Di=["dice",...Object.keys(ie)],sr=[["dice","With each die"],["clears","At each clear"]],gt=e=>e.mode==="time"?"clears":"dice",xo=({view:e,value:t,onChoose:o})=>r`<${te} label="Runs down" options=${gt(e)==="dice"?sr:[...sr].reverse()}
    value=${t} onChoose=${o} />`,vn=({item:e})=>r`<b>${e.light&&r`<${Ba} />`}${e.name}</b>`,ko=({item:e,children:t})=>r`<p class="grow timer">
  <${vn} item=${e} />
  ${e.hidden&&r` <span class="mark mark-hidden">hidden</span>`}
  ${e.last_die&&r` <span class="mark burns-low">last die</span>`}
  ${" "}<small>${e.exact_words}${t}</small>
</p>`,So=({item:e,send:t})=>r`<${f} aria-label="End ${e.name}" onClick=${()=>t("end_effect",{effect:e.effect})}>End<//>`,Co=({view:e})=>e.mode==="pool"&&r`<small>The Tension Pool keeps no time, so these stand still.</small>`,vt=({bind:e,label:t,focus:o,optional:n})=>r`
  <${w} label=${t}><input ref=${o} required maxlength=${D} ...${e("name")} /><//>
  <div class="pairs">
    <${w} label="Lasts">
      <input type="number" inputmode="numeric" required=${!n} placeholder=${n?"As it is":""}
        ...${gn} ...${e("amount")} />
    <//>
    <${w} label="Unit"><select ...${e("unit")}>${Di.map(a=>r`<option>${a}</option>`)}</select><//>
  </div>`,yt=({amount:e,unit:t})=>({amount:Number(e),unit:t});var Ui={dice:"Each die takes its own time off.",clears:"The published rule: each clear takes a full pool's time off."};function Wi(e){let t=Object.keys(ie).filter(n=>e/ie[n]<=gn.max),o=t.findLast(n=>e%ie[n]===0)??t[0];return{amount:Math.ceil(e/ie[o]),unit:o}}var ar=(e,{name:t,counts:o,hidden:n,light:a,...s})=>e("add_effect",{effect:$e().slice(0,8),name:t.trim(),counts:o,hidden:n,light:a,...yt(s)});function ji({item:e,gone:t,close:o,send:n}){let a=e.counts==="dice"?Wi(e.minutes_left):{amount:"",unit:"hours"},{values:s,edits:l,bind:i}=P({...e,...a},`effect ${e.effect}`),c=("amount"in l||"unit"in l)&&s.amount!==""?yt(s):{},u=()=>n("edit_effect",{effect:e.effect,name:s.name.trim(),...c});return r`<${E} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?ar(n,s):u())&&o()}>
    <${vt} bind=${i} label="Name" focus=${Ce()} optional=${!t} />
    ${t&&r`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var Hi=({item:e,edit:t,send:o})=>r`<div class="row">
  <${ko} item=${e}>${!e.hidden&&e.words!==e.exact_words&&`, shown as \u201C${e.words}\u201D`}<//>
  <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
  <${So} item=${e} send=${o} />
</div>`;function qi({view:e,send:t}){let o={name:"",amount:1,unit:"hours",counts:gt(e),hidden:!1,light:!1},{values:n,bind:a,set:s,forget:l}=P(o,"new effect"),i=Ys.includes(n.unit);return r`<${E} onSubmit=${async()=>await ar(t,n)&&l()}>
    <${vt} bind=${a} label="New effect" />
    ${!i&&r`<${xo} view=${e} value=${n.counts} onChoose=${c=>s("counts",c)} />`}
    <small>${Ui[i?"dice":n.counts]}</small>
    <${W} label="A light" hint="It warns on its last die" on=${n.light} onChange=${c=>s("light",c)} />
    <${W} label="Hidden" hint="Players never learn of it" on=${n.hidden} onChange=${c=>s("hidden",c)} />
    <${f} type="submit" class="primary">Start<//>
  <//>`}function yn({view:e,send:t}){let o=ve(e.effects,n=>n.effect,"effects");return r`<${y} title="Effects">
    ${o.length===0?r`<p class="muted">Torches, spells and curses run down as time passes.</p>`:r`<ul class="rows">
          ${o.map(n=>r`<li key=${n.key}><${n.editing?ji:Hi} ...${n} send=${t} /></li>`)}
        </ul>`}
    <${Co} view=${e} />
    <${qi} view=${e} send=${t} />
  <//>`}var wt=-24,xt=34,To=21,wn=`M-60 ${wt}C-60 16-42 ${xt}-20 ${xt}H20C42 ${xt} 60 16 60 ${wt}`,Gi=`M-27 0C-27 14-18 ${To}-9 ${To}H9C18 ${To} 27 14 27 0`,Ki=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Vi=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],lr={water:0,boat:0,boat_stones:0,tests:0};function rr({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return r`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}function xn(e){let{water:t,boat:o,sank:n,overflowed:a,brimming:s}=e??lr;return[{name:"of-water",x:-22,words:s&&!a?"Brimming":"Water",value:a?"Over":ct(t)},{name:"of-boat",x:22,words:"Boat",value:n?"Sunk":ct(o)}]}var Yi=({name:e,words:t,value:o,x:n})=>r`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function ir({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:l}=e??lr,i=ke(),c=4+(wt-4)*t,u=a?xt-To-3:c-15*(1-o),m=l&&!a?Math.max(...e.players.map(d=>d.sunk?0:d.afloat)):n,p=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return r`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${Vt(e)}>
    <clipPath id=${i}><path d="${wn}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${rr} name="of-water" share=${t} side=${-1} />
    <${rr} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${p}</text>
    <path class="bowls-glass" d=${wn} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${Ki} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Gi} />
      ${Vi.slice(0,m).map(([d,$],h)=>r`<ellipse class="bowls-stone tone-${h%3}" cx=${d} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${wn}h3M-60 ${wt}h-3M-19 ${xt+2.5}h38" />
    ${s&&[1,-1].map(d=>r`
      <path class="bowls-spill" transform="scale(${d} 1)" d="M54 ${wt-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    ${xn(e).map(Yi)}
  </svg>`}var cr=({player:e})=>r`<span class="holdings">
  <span class="pebbles">${ge(e.stones,"stone")}</span>
  ${e.broken&&r` <b>Broken</b>`}
  ${e.glass_empty&&r` <b>Glass empty</b>`}
  ${e.bet!==null&&r` <span>${Kt(e)}</span>`}
</span>`;function ur({game:e}){let{outcome:t}=e.last,o=aa(e);return r`<div class="result">
    <p>${mt(e,e.last)}: <b class=${ut(t)?"passed":"error"}>${it[t]}</b></p>
    ${o&&r`<p class="muted">${o}</p>`}
  </div>`}var mr=({game:e})=>r`<div class="ending">
  <p class="ending-words">${Qs[e.ending]}</p>
  <p>${dt(e)} ${ge(e.tests,"Test")} in all.</p>
</div>`;function zi(e){return e.mode!=="overflow"?[e.detail,e.paused?"Paused":Z(e.dice)].filter(Boolean).join(" \xB7 "):xn(e.overflow).map(({words:t,value:o})=>`${t}\xA0${o}`).join(" \xB7 ")}var Ye=({view:e})=>r`<div class="dial" data-small-print=${zi(e)}>
  ${e.mode==="overflow"?r`<${ir} game=${e.overflow} />`:r`<${Da} view=${e} />`}
</div>`;function Ji({roll:e}){return e?r`<dd>
    <${qe} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:r`<dd class="muted">None yet</dd>`}function kn({view:e}){return r`<section class="card glance" aria-label="The clock">
    <${Ye} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${Z(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${Ji} roll=${e.last_roll} /></div>
    </dl>
  </section>`}var dr=3;function Eo(e){let t=e.length-dr;return e.slice(0,dr).join("; ")+(t>0?`; and ${t} more`:"")}function Xi({mode:e,scale:t,where:o,moment:n,date:a,effects:s,expired:l,pending:i}){let c=({name:u,hidden:m})=>m?`${u} (hidden)`:u;return[["Where",o],["When",[e!=="clock"&&a?.words,t&&n].filter(Boolean).join(" \xB7 ")],["Burning",Eo(s.filter(u=>u.light).map(u=>`${c(u)}, ${u.exact_words}`))],["Running",Eo(s.filter(u=>!u.light).map(c))],["Ran out",Eo(l.map(u=>u.name))],["Pending",Eo(i.map(u=>u.headline||u.cause))||"Nothing"]].filter(([,u])=>u)}function Sn({view:e,onClose:t}){let n=ca("note")??e.note;return r`<${y} title="Last time" class="last-time" aside=${r`<${f} onClick=${t}>Close<//>`}>
    <div class="last-time-facts">
      ${e.mode!=="overflow"&&r`<${Ye} view=${e} />`}
      <dl>${Xi(e).map(([a,s])=>r`<div><dt>${a}</dt> <dd>${s}</dd></div>`)}</dl>
    </div>
    ${n?r`<p class="last-time-note" tabindex="0">${n}${n!==e.note&&r` <small>(not saved yet, on Log)</small>`}</p>`:r`<small>A note that you write on Log shows here next time.</small>`}
  <//>`}var Zi=({game:e})=>r`<section class="card" aria-label="The bets">
  <ul class="rows">
    ${e.players.map(t=>r`<li class="entrant"><p><b>${t.name}</b> <span>${Kt(t)}</span></p></li>`)}
  </ul>
</section>`;function Qi({game:e}){return e?e.ended?r`<${mr} game=${e} />`:r`
    ${e.last_round&&r`<p class="nudge"><b>The last round.</b> ${dt(e)}</p>`}
    ${e.last?r`<${ur} game=${e} />`:r`<p class="muted">Tap what a player declares.</p>`}
    <small>${ge(e.tests,"Test")} · ${ge(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:r`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function Cn({view:e}){let{lost:t,trouble:o,tray_wet:n}=e.sensed;return r`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Ye} view=${e} />
      <div class="stack"><${Qi} game=${e.overflow} /></div>
    </section>
    ${e.overflow?.ended&&e.overflow.variant&&r`<${Zi} game=${e.overflow} />`}
    ${n&&r`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${t&&r`<p class="nudge" role="status"><b>Sensor lost.</b> Play on by eye, and check its cable.</p>`}
    ${o&&r`<p class="nudge" role="status">${o}</p>`}`}function Tn({view:e,resuming:t}){let o=k(),n=k(!1),a=()=>o.current.style.minHeight="";n.current&&!t.on&&(o.current.style.minHeight=`${o.current.getBoundingClientRect().height}px`),n.current=t.on,C(()=>{let i=new AbortController;for(let c of["hashchange","visibilitychange"])addEventListener(c,a,{signal:i.signal});return()=>i.abort()},[]);function s(){n.current=!1,a(),t.stop()}let l=e.mode==="overflow";return r`<div class="glance-room" ref=${o}>
    ${t.on&&r`<${Sn} view=${e} onClose=${s} />`}
    ${l?r`<${Cn} view=${e} />`:!t.on&&r`<${kn} view=${e} />`}
  </div>`}var ec={fatal:"Serious",warning:"Warning",note:"Note"},tc="The box did not answer. Check that it is running.",Ao=e=>e.split("`").map((t,o)=>o%2?r`<code>${t}</code>`:t),oc=({level:e,message:t,remedy:o})=>r`<li class="finding ${e}">
    <strong>${ec[e]}</strong>
    <p>${Ao(t)}</p>
    <p class="muted">${Ao(o)}</p>
  </li>`;function nc({findings:e}){let t=e.filter(n=>n.level==="ok"),o=e.filter(n=>n.level!=="ok");return r`<ul class="findings">${o.map(n=>r`<${oc} ...${n} />`)}</ul>
    <details class="passed">
      <summary>${B(t.length,"check")} passed</summary>
      <dl>${t.map(n=>r`<dt>${n.check}</dt><dd>${Ao(n.message)}</dd>`)}</dl>
    </details>`}function Oo(){let[{busy:e=!1,message:t,error:o},n]=_({}),[a,s]=_(null),l=(c,u)=>async()=>{e||(n({busy:!0,message:c}),n(await u().catch(m=>({error:m.message}))))};async function i(){s(null);let{findings:c}=await Ie("/api/gm/doctor");s(c);let u=c.filter(({level:m})=>m==="fatal"||m==="warning").length;return{message:u?`Found ${B(u,"problem")}.`:"Found nothing wrong."}}return r`<${y} title="Help">
    <p class="muted">
      Checking is safe during a game. A report holds nothing from your game, and no passwords or network names.
    </p>
    <div class="row even">
      <${f} aria-disabled=${e} onClick=${l("Checking\u2026",i)}>Check the box<//>
      <${f} aria-disabled=${e}
        onClick=${l("Writing the report\u2026",()=>no("/api/gm/report",tc))}>Download a bug report<//>
    </div>
    <p role="status" class=${o?"error":t?"":"spoken"}>${Ao(o??t??"")}</p>
    ${a&&r`<${nc} findings=${a} />`}
  <//>`}Oo.belongsToTheBox=!0;var sc=150;function ac(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function rc(e,t){let[o,n]=_({pages:null,error:""});return C(()=>{let a=!0;async function s(){let c=[await ee("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await ee(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let l=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(l),o.pages?sc:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var lc=({text:e,players:t,secret:o})=>r`<li class=${o?"log-secret":""}>
    ${e}
    ${o&&r`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,pr=({whose:e,path:t,query:o=""})=>r`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function En({view:e}){let[t,o]=_(1),{pages:n,error:a}=rc(e,t),s=k(),l=ac(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return r`<${y} title="Log" aside=${r`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${pr} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&r`<${pr} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&r`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&r`<p class="error" role="alert">${a}</p>`}
    ${n&&!l.length&&r`<p class="muted">Nothing has happened yet.</p>`}
    ${l.map(({moment:u,lines:m})=>r`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${m.map(lc)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&r`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&l.length>0&&r`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var ic=Object.entries(at),cc=Array.from({length:he},(e,t)=>[t,String(t)]),uc=e=>rt[e].map(t=>[t,Yt(t)]);function An({view:e,send:t}){let[o,n]=_(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return r`<${y} title="Mode and scale">
    <${te} label="Mode" options=${ic} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&r`<${te} label="Scale" options=${uc(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&r`<${te} label="Set the dice, with no roll" options=${cc} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&r`<${pt} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}function On({view:e,send:t}){let[o,n]=nn("note"),a=o??e.note,s=a!==e.note,l=({target:{value:c}})=>n(c===e.note?null:c);return r`<${y} title="For next time">
    <${E} onSubmit=${async()=>await t("set_note",{text:a})&&n(c=>c===a?null:c)}>
      <${w} label="Your note, which players never see">
        <textarea rows="3" ...${x("set_note","text")} value=${a} onInput=${l} />
      <//>
      <div class="row">
        <small class="grow" role="status">${s?"Not saved yet":a&&"Saved"}</small>
        <${f} type="submit" class=${s?"primary":""} disabled=${!s}>Save the note<//>
      </div>
    <//>
  <//>`}var $r={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},Nn={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},mc=[["stone","A stone"],["pour","A pour"]],dc={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},fr=e=>e==="resolve"||e==="stamina",hr=({kind:e,grams:t})=>`The sensor felt ${dc[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function Mn(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},l){return l==="resolve"?!o&&!n:l==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:l==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var br=(e,t,o)=>e.glass_empty&&fr(t)&&ut(o),_r=(e,t)=>e&&(e.kind==="overflow"||e.kind==="removed"==(t==="reclaim"));function gr(e,t,o,n){let a=_r(n,o)?n.outcome:null;return a&&br(t,o,a)?"exhausted":e.overflowed&&o==="stamina"&&!t.glass_empty?"overflowed":a}function vr(e,{player:t},o,n,a){let s={player:t,outcome:n,grams:_r(a,o)&&a.grams||null};return fr(o)?e("overflow_test",{...s,using:o}):e(o==="resist"?"resist":"reclaim_stone",s)}function pc({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,l=Gt(e,e.declared.player),i=Zs[s].filter(p=>!br(l,s,p)),c=gr(e,l,s,t),u=n==="connected"?"The sensor is waiting.":"How did it go?",m=k();return C(()=>m.current.closest("section").scrollIntoView({block:"nearest"}),[]),r`<${y} class="throw" title=${mt(e,e.declared)}
    aside=${r`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${m} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?hr(t):u}
    </p>
    <div class="pairs outcomes">
      ${i.map(p=>r`<${f} class=${p===c?"primary":ut(p)?"passed":""}
        onClick=${()=>vr(a,l,s,p,t)}>
        ${p===c&&"Confirm: "}${it[p]}
      <//>`)}
    </div>
  <//>`}function $c({game:e,suggestion:t,send:o}){let[n,a]=_(null),s=t.kind==="removed"?"removed":n??Nn[t.using]??"pour",l=(...c)=>(a(null),o(...c)),i=Object.keys(Nn).filter(c=>Nn[c]===s).flatMap(c=>e.players.filter(u=>Mn(e,u,c)).map(u=>({player:u,move:c})));return r`<${y} class="throw" title="${it[s==="pour"&&e.overflowed?"overflowed":t.outcome]}?"
    aside=${r`<${f} onClick=${()=>l("ignore_weight")}>Ignore<//>`}>
    <p role="status">${hr(t)} ${i.length?"Whose was it?":"Nobody can make that move."}</p>
    ${s!=="removed"&&r`<${te} label="It was" options=${mc} value=${s} onChoose=${a} />`}
    <div class="pairs outcomes">
      ${i.map(({player:c,move:u})=>r`<${f} class="primary"
        onClick=${()=>vr(l,c,u,gr(e,c,u,t),t)}>
        ${mt(e,{player:c.player,move:u})}
      <//>`)}
    </div>
  <//>`}function fc({game:e,player:t,send:o}){let{name:n}=t,a=(s,l)=>r`<${f} class=${l} aria-label="${n}: ${$r[s]}"
    disabled=${!Mn(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${$r[s]}<//>`;return r`<li class="entrant">
    <p><b>${n}</b> <${cr} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>Mn(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function hc({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return r`<${y} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>r`<${fc} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&r`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>r`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${I} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function Rn({view:{overflow:e,sensed:t,news:o},send:n}){let a=k(null);async function s(l,i){a.current!==o.beat&&(a.current=o.beat,await n(l,i),a.current=null)}return e.declared?r`<${pc} game=${e} sensed=${t} send=${s} />`:r`${t.suggestion&&r`<${$c} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${hc} game=${e} send=${n} />`}var bc=x("start_overflow","players").max,Ln={players:3,stones:6,bet:4};function yr(){let e=ae("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=x("Bowls",n).max,o=Object.keys(qt.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function Pn({view:{overflow:e},send:t}){let o=ae("deal"),n=e?.players.map(({name:$,dealt:h,bet:b})=>({name:$,dealt:h,lastBet:b})),[a,s]=pe("Overflow's players",null),l=a??n??Array.from({length:o?.players??Ln.players},()=>({})),i=l.map($=>{let h=$.stones??o?.stones??$.dealt??Ln.stones;return{name:$.name??"",stones:h,bet:$.bet??Math.min($.lastBet??Ln.bet,h||1)}}),[c,u]=pe("Overflow's variant",e?.variant??!1),m=($,h)=>({value:i[$][h],onInput:({target:{value:b}})=>s(v=>(v??l).map((T,g)=>g===$?{...T,[h]:b}:T))});async function p(){let $=i.map(({name:h,stones:b,bet:v},T)=>({player:`p${T+1}`,name:h.trim()||`Player ${T+1}`,stones:Number(b),bet:c?Number(v):null}));await t("start_overflow",{players:$,bowls:yr()})&&re("deal",null)}let d=($,h,b,v)=>r`<${w} class="figure" label=${b}>
    <input type="number" inputmode="numeric" required ...${x("Entrant",h)} ...${v}
      aria-label="${b} of player ${$+1}" ...${m($,h)} />
  <//>`;return r`<${y} title=${e?"Play again":"Start a game"}>
    <${E} onSubmit=${p}>
      ${i.map(($,h)=>r`<div class="row fields">
        <${w} label="Player ${h+1}"><input maxlength=${D} placeholder="Name" autocomplete="off" ...${m(h,"name")} /><//>
        ${d(h,"stones","Stones")}${c&&d(h,"bet","Bet",{max:i[h].stones})}
        <${f} aria-label="Remove player ${h+1}" disabled=${i.length===1}
          onClick=${()=>s(l.filter((b,v)=>v!==h))}>×<//>
      </div>`)}
      <${W} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${c} onChange=${u} />
      <div class="row even">
        <${f} disabled=${i.length===bc} onClick=${()=>s([...l,{stones:l.at(-1).stones,dealt:l.at(-1).dealt}])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${yr()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var _c=5,gc=12,vc=()=>r`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function ze({count:e,kind:t="total",label:o}){let n=e>_c;return r`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},vc):r`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function wr({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return r`<span class="counter-boxes ${n>gc?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,l)=>r`<i class="counter-box ${l<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var yc={party:"The party's plot",antagonist:"An antagonist's bar"},xr="Hide its size from players";function wc({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,l]=_(1),i=[yc[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return r`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${wr} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&r`<div class="row even">
      <${X} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${X} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&r`<${X} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${Y} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${w} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>l(Number(c.value))}>
          ${[0,...lo(x("roll_fortune","dice").max)].map(c=>r`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${q} of=${n} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[Q("name","Name",a),j("marked","Marked",e.marked,x("edit_bar","marked")),j("size","Boxes",e.size,x("edit_bar","size")),le("size_hidden",xr,e.size_hidden)]}>
        <${I} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function kr({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=io(e,"fortune");return r`<ul class="rows">
      ${o.map(s=>r`<${wc} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${co} latest=${a} />`}var Sr=({send:e})=>r`<${Y} title="New plot or antagonist's bar">
  <${q} submit="Add the bar"
    onSave=${t=>e("add_bar",{bar:Ee(),...t})}
    fields=${[Q("name","Bar's name"),ce("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),j("size","Boxes",6,x("add_bar","size")),le("size_hidden",xr)]} />
<//>`;var Cr=({send:e,answers:t,onSent:o,children:n})=>r`<${q} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:$e(),answers:t,...a});return s&&o?.(),s}}
  fields=${[Q("text","The break, broadly","",x("offer_break","text")),j("price","Price",1,x("offer_break","price")),j("bonus_dice","Bonus dice",0,x("offer_break","bonus_dice"))]}>${n}<//>`;function xc({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:l,send:i}){let c=ne(l,e),u=m=>async()=>(o||await i("drop_ask",{character:e||null,withdrawn:m}))&&s();return r`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${Cr} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u(!1)}>${o?"Close":"Turn down"}<//>
      ${!o&&r`<${f} onClick=${u(!0)}>Withdrawn<//>`}
    <//>
  </div>`}function Tr({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,l=ve(Object.entries(o),([i])=>i,"requests");return r`
    ${l.map(i=>r`<${xc} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>r`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${on(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&r`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${on(s)}<//>`}`}var Er=({view:e,send:t})=>r`<${Y} title="Lucky break">
  <${Cr} send=${t} />
  <${q} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[ce("character","Or, who asks",[["","The party"],...ro(e).map(o=>[o.character,o.name])]),Q("text","For what","",{wide:!1,required:!1,...x("ask_break","text")})]} />
<//>`;function Ar({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:l,extra:i,...c}){let u=[...e.activities.filter(p=>c[`do ${p}`]),...i?[i]:[]];if(!u.length)return void F("Tick at least one activity.");let m=o.map(p=>p.bar).filter(p=>c[`bar ${p}`]);return t("take_interlude",{safe:a,coin:s,earn_back:l,activities:u,advance:m})}return r`<${Y} title="Interlude">
    <${q} submit="Take it for 1" onSave=${n} fields=${[le("safe","There is shelter for several hours",!0),le("coin","Coin buys more activities"),...o.map(a=>le(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&le("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>le(`do ${a}`,`On offer: ${a}`,!0)),Q("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function Or({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(l,i,c){function u({target:m}){t("pick_activity",{...c,activity:m.value}),m.value=i}return r`<${w} label=${l}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(m=>r`<option value=${m}>${m}</option>`)}
      </select>
    <//>`}return r`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${ro(e).map(({character:l,name:i})=>{let{activity:c,for_coin:u=[]}=a[l]??{};return r`<div key=${l} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:l})}
          ${n&&c&&s(`${i} buys another`,"",{character:l,coin:!0})}
        </div>
        ${u.length>0&&r`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var Nr=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>r`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${X} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),Mr=({view:{party:{artefacts:e}},send:t})=>r`<${Y} title="Artefacts">
  <${q} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:Ee(),...o})}
    fields=${[Q("name","Artefact's name"),j("most","Most charges",3,x("add_artefact","most")),j("charges","Charges now","",x("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>r`<${I} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function In(e){let{view:{party:t},send:o}=e;return r`<${y} title="Party Tension" class="economy"
    aside=${r`<${ze} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>r`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${Tr} ...${e} />
    ${t.interlude&&r`<${Or} ...${e} />`}
    <${kr} ...${e} />
    <${Nr} ...${e} />
    <div>
      <${Er} ...${e} />
      ${!t.interlude&&r`<${Ar} ...${e} />`}
      <${Sr} ...${e} />
      <${Mr} ...${e} />
      <${Y} title="Gain for another reason">
        <${q} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[Q("reason","Reason","",{...x("gain_tension","reason"),required:!1}),j("amount","Tension gained",1,x("gain_tension","amount"))]} />
      <//>
      <${Y} title="Count, reasons and activities">
        <${q} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[fn("reasons","Reasons, one a line",t.reasons),fn("activities","Usual activities, one a line",t.activities),j("tension","The party has",t.tension,x("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var kc=x("pass_time","minutes").max;function Sc({held:e,send:t}){let{values:o,bind:n}=P({count:2}),a=Number(o.count),s=l=>i=>i.target.form.reportValidity()&&t(l,{count:a});return r`<${E} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${w} label="How many dice">
      <input type="number" inputmode="numeric" required ...${x("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${Z(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${Z(a)} and roll">and roll<//>
  <//>`}function Cc(e,t){let o=Wt[t],n=Math.ceil(e%(he*o)/o);return[e>=he*o&&"one roll",n>0&&Z(n)].filter(Boolean).join(", ")}function Tc({scale:e,held:t,send:o}){let{values:n,bind:a}=P({amount:30,unit:"minutes"}),s=ie[n.unit],l=n.amount*s;return r`<${E} class="row fields" onSubmit=${()=>o("pass_time",{minutes:l})}>
    <${w} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(kc/s)} ...${a("amount")} />
    <//>
    <${w} label="Counted in">
      <select ...${a("unit")}>${Object.keys(ie).map(i=>r`<option>${i}</option>`)}</select>
    <//>
    <${ye} type="submit" disabled=${t} caption=${Cc(l,e)}>Pass<//>
  <//>`}function Ec({scale:e,held:t,send:o}){let{values:n,bind:a}=P({count:3}),s=Number(n.count);return r`<${E} class="row fields" onSubmit=${()=>o("pass_days",{count:s})}>
    <${w} label="How many days">
      <input type="number" inputmode="numeric" required ...${x("pass_days","count")} ...${a("count")} />
    <//>
    <${ye} type="submit" disabled=${t} caption=${e==="days"?Z(s):`${B(s,"roll")}, one a day`}>
      Pass ${B(s,"day")}
    <//>
  <//>`}function Bn({view:e,send:t}){let{scale:o}=e,n=e.paused||!!e.awaiting,a={scale:o,held:n,send:t};return r`<${y} title="Time passes" class="scene" aside=${e.mode==="clock"&&r`<small>${e.moment}</small>`}>
    ${o&&r`<div class="row taps">
      ${o==="daily"&&r`<${ye} disabled=${n} caption=${Z(he-e.dice)} onClick=${()=>t("until_dawn")}>Until Dawn<//>`}
      ${Ks[o].map(({name:s,minutes:l,cost:i})=>r`<${ye} key=${s} disabled=${n} caption=${i}
          onClick=${()=>t("pass_time",{minutes:l})}>${s}<//>`)}
    </div>`}
    <div hidden=${!Vs.includes(o)}><${Ec} ...${a} /></div>
    <div hidden=${e.mode!=="time"}><${Tc} ...${a} /></div>
    <${Sc} ...${a} />
  <//>`}var Rr=20,Pr=({headline:e,cause:t,when:o})=>e||`${t}, ${o}`,Lr=({roll:e,cause:t,when:o})=>JSON.stringify([e.faces,t,o]);function Ac(e,t){let[o]=pe(`Complication ${e.id}, last seen`,{item:e}),n=k(!1);return n.current=!t&&Lr(e)===Lr(o.item)&&(n.current||e.text===o.item.text),n.current&&(o.item=e),n.current}function Oc({item:e,gone:t,close:o,send:n}){let a=Ac(e,t),{values:s,bind:l}=P({text:e.text,headline:go(e)},`Complication ${e.id}`);return r`<${E} onSubmit=${async()=>await n("edit_complication",{id:e.id,...s})&&o()}>
    <${w} label="Headline">
      <input placeholder="The opening words" ...${x("edit_complication","headline")} ...${l("headline")} />
    <//>
    <${w} label="What goes wrong">
      <textarea ref=${Ce()} rows="4" ...${x("edit_complication","text")} ...${l("text")} />
    <//>
    ${t&&r`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    ${!t&&!a&&r`<p class="error">The one you were editing is no longer pending. Cancel, to see the hit that has its place.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${!a}>Save<//>
    </div>
  <//>`}function Nc({item:e,others:t,send:o}){let[n,a]=_(null),s=t.find(({id:l})=>l===n)??t[0];return r`<div class="row fields">
    <${w} label="Merge with">
      <select value=${s.id} onChange=${l=>a(Number(l.target.value))}>
        ${t.map(l=>r`<option value=${l.id}>${Pr(l)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function Mc({item:e,edit:t,view:o,send:n}){let[a,s]=_(!1),[l,i]=_(null),{id:c}=e,u=o.pending.filter(m=>m.id!==c);return r`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:c})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:c,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&r`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:c})}>Dismiss<//>
      </div>
      <${_o} library=${o.library} label="Table to draw again from" none="The table in use" chosen=${l}
        onChoose=${i} action="Draw again" onAction=${m=>n("draw_again",{id:c,table:m})} />
      ${u.length>0&&r`<${Nc} item=${e} others=${u} send=${n} />`}
      <p class="row"><${qe} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}var Rc=({item:e})=>r`<p class="cause">${e.tier&&r`<b class="tier">${e.tier}</b> `}<small>${e.cause} · ${e.when}</small></p>`,Lc=({item:e})=>r`<div class="revealed" role="group" aria-label="Last revealed">
  <small>Last revealed</small>
  <${vo} item=${e} blank="It had no text." />
</div>`,Pc=({item:e,send:t})=>r`<div class="row fields dismissed">
  <small class="grow">Dismissed: ${Pr(e)}</small>
  <${f} onClick=${()=>t("bring_back")}>Bring back<//>
</div>`;function Ic(e){let{item:t,editing:o}=e;return r`<li class="complication stack ${t.overdue?"overdue":""}">
    ${!o&&r`<${vo} item=${t} blank="Nothing drawn. Make one up." />`}
    <${Rc} item=${t} />
    ${t.overdue&&r`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?Oc:Mc} ...${e} />
  </li>`}function No({view:e,send:t}){let o=ve(e.pending,c=>c.id,"Complications"),[n,a]=_(Rr),s=e.pending.length,l=e.last_revealed&&r`<${Lc} item=${e.last_revealed} />`,i=e.kept_news.some(({news:c})=>c.kind==="reveal");return r`<${y} class="pending" title="Complications"
    aside=${r`<span role="status">${s>0&&r`<b class="badge">${s} pending</b>`}</span>`}>
    ${i&&l}
    ${o.length===0?r`<p class="muted">None pending.${!l&&" When a roll shows a 1, it waits here until you reveal it."}</p>`:r`<ul class="rows">
          ${o.filter((c,u)=>u<n||c.editing).map(c=>r`<${Ic} ...${c} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&r`<${f} onClick=${()=>a(n+Rr)}>Show more<//>`}
    ${e.dismissed&&r`<${Pc} item=${e.dismissed} send=${t} />`}
    ${!i&&l}
  <//>`}var kt={...Object.fromEntries([...rt.clock].reverse().map(e=>[e,`${Yt(e)} clock`])),pool:at.pool,...Object.fromEntries(rt.time.map(e=>[e,`${at.time}, ${e}`]))},Mo=e=>e.scale??(e.mode==="pool"?"pool":null);function Fn({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let l=a&&r`<span class="error">Its table was deleted. Choose another.</span>`;return r`<${w} label=${e} hint=${l}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&r`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>r`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}var Ir=e=>r`<${w} label="Tied to">
  <select ...${e}>
    <option value="">Any clock</option>
    ${Object.entries(kt).map(([t,o])=>r`<option value=${t}>${o}</option>`)}
  </select>
<//>`;function Bc({name:e,place:t,title:o,send:n}){let a=k();function s(){let[i,c]=[...a.current.querySelectorAll("select")].map(u=>u.value||null);return n("save_place",{name:e,table:i,scale:c})}let l=async({target:i})=>await s()||(i.value=t.scale??"");return r`<li>
    <div class="row fields" role="group" aria-label=${e} ref=${a}>
      <${Fn} label=${e} title=${o} table=${t.table} onChoose=${s} />
      <${Ir} value=${t.scale??""} onChange=${l} />
      <${I} label="✕" aria-label=${`Remove ${e}`} question=${`Remove the place ${e}?`}
        yes="Remove" onConfirm=${()=>n("remove_place",{name:e})} />
    </div>
  </li>`}function Fc({view:e,send:t,title:o}){let n=P({name:"",table:e.library[0].table,scale:Mo(e)??""},"new place");async function a(){let{table:s,scale:l}=n.values,i=n.values.name.trim();if(Object.hasOwn(e.places,i))return F(`${i} is a place already. Choose another name.`);await t("save_place",{name:i,table:s||null,scale:l||null})&&n.forget()}return r`<${E} aria-label="Add a place" onSubmit=${a}>
    <${w} label="New place"><input required maxlength=${D} ...${n.bind("name")} /><//>
    <div class="pairs">
      <${Fn} label="Its table" title=${o} table=${n.values.table} onChoose=${s=>n.set("table",s??"")} />
      <${Ir} ...${n.bind("scale")} />
    </div>
    <button class="button">Add place</button>
  <//>`}function Dc(e,t){return t.has(e)?r`A hit now draws from <b>${t.get(e)}</b>.`:e?r`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function Dn({view:e,send:t}){let o=be(e.library),n=Object.entries(e.places),a=Object.entries({...lt,...e.places}).filter(([,l])=>!l.scale||l.scale===Mo(e));async function s({target:l}){await t("set_place",{name:l.value||null})||(l.value=e.place??"")}return r`<${y} title="Places">
      <${w} label="Where the party is">
        <select value=${e.place??""} onChange=${s}>
          <option value="">No named place</option>
          ${a.map(([l])=>r`<option key=${l} value=${l}>${l}</option>`)}
        </select>
      <//>
      <p role="status">${Dc(e.table,o)}</p>
      ${n.length>0&&r`<ul class="rows">
        ${n.map(([l,i])=>r`<${Bc} key=${l} ...${{name:l,place:i,title:o,send:t}} />`)}
      </ul>`}
      <${Fc} view=${e} send=${t} title=${o} />
    <//>
    <${y} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(kt).map(([l,i])=>r`<${Fn} label=${i} title=${o}
          table=${e.scale_tables[l]} onChoose=${c=>t("choose_table",{scale:l,table:c})} />`)}
      </div>
    <//>`}var Je=340,Uc=190,Wc=26;function Br({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Je-20)/(2*n),Uc/a),l=$=>Je/2+$*s,i=$=>8+(a-$)*s,c=($,h,b)=>{let v=T=>$.map((g,S)=>`${l(T*g)},${i(b+h*S/($.length-1))}`);return[...v(-1).reverse(),...v(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),m=c(e.boat,e.boat_height,e.boat_bottom),p=o?"afloat":e.swamped?"under water":"on the bottom",d=i(0)+14;return r`<svg class="plan-drawing" viewBox="0 0 ${Je} ${d+Wc-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${p}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Je} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Je}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${m} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${l(-n)} ${i(t)}H${l(n)}" />
    <path class="plan-rule" d="M${l(-n)} ${d-4}v8m0-4H${l(n)}m0-4v8" />
    <text x="10" y=${d+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Je-10} y=${d+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var jc=[["metric","Metric"],["inches","Inches"]],Hc={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},Un={...ta,stones:"",units:"metric"};function qc(){let e=ae("planner");return Object.fromEntries(Object.entries(Un).map(([t,o])=>[t,e?.[t]??o]))}var Fr=e=>({...e,players:Number(e.players||Un.players),resolve:Number(e.resolve||Un.resolve),stones:e.stones===""?null:Number(e.stones)});function Gc({values:e,set:t}){let o=l=>({value:e[l],onInput:({target:i})=>t({[l]:i.value})}),n=(l,i,c)=>r`<${w} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${Hc[e.units][l]}
      ...${c} ...${o(l)} />
  <//>`,a=(l,i,{min:c,max:u},m)=>n(l,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:m}),s=(l,i)=>r`<${w} label=${i}>
    <select ...${o(l)}>${ea.map(c=>r`<option>${c}</option>`)}</select>
  <//>`;return r`
    <${te} label="Units" options=${jc} value=${e.units} onChoose=${l=>t({units:l})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...x("start_overflow","players")})}
          ${a("stones","Stones each",x("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${W} label="Salt water" on=${e.salt} onChange=${l=>t({salt:l})} />
        <${W} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${l=>t({aground_sinks:l})} />
      </div>
    </details>`}function Wn({view:e,send:t}){let[o,n]=_(qc),[a,s]=_({}),l=k();C(()=>{re("planner",o)},[o]);async function i(h){n(l.current=h);let b=await G("/api/gm/overflow/plan",Fr(h)).then(v=>({plan:v,asked:h}),({message:v})=>({error:v}));l.current===h&&s(b)}let{plan:c,error:u,asked:m}=a,p=m!==o;function d(){let{fill:h,stone:b,pour:v,salt:T}=c.change;return i({...o,fill:h,stone:b,pour:v,salt:T,stones:"",glass:""})}async function $(){let h=re("bowls",c.bowls);re("deal",{players:Fr(m).players,stones:c.stones_each}),e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&F("The gauges now count against these bowls."):F(h?"The next game will use these bowls and stones.":"This browser stores nothing. Start the game, then press again.")}return r`<${y} title="Planner">
    <${E} onSubmit=${()=>i(o)}>
      <${Gc} values=${o} set=${h=>n(b=>({...b,...h}))} />
      <${f} type="submit" class=${p?"primary":""}>Work it out<//>
    <//>
    ${u&&r`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&r`${p&&r`<p class="muted">This is the plan from before your changes.</p>`}
        <${Br} plan=${c} />
        <dl>${c.facts.map(([h,b])=>r`<div><dt>${h}</dt><dd>${b}</dd></div>`)}</dl>
        ${c.advice.map(h=>r`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&r`<${f} disabled=${p} onClick=${d}>Try the advice<//>`}
          ${c.bowls&&r`<${f} class="primary" disabled=${p} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var Kc={dice:"die",minutes:"minute",hours:"hour",days:"day",weeks:"week"},Vc={name:"",amount:1,unit:"hours",light:!1};function Dr({item:e,gone:t,close:o,send:n}){let{values:a,bind:s,set:l}=P(e,`preset ${e.preset}`),i=()=>({preset:e.preset,name:a.name.trim(),light:a.light,...yt(a)}),c=async()=>await n("remove_preset",{preset:e.preset})&&o();return r`<${E} aria-label=${e.name?`Edit the preset ${e.name}`:"New preset"}
    onSubmit=${async()=>await n("save_preset",i())&&o()}>
    <${vt} bind=${s} label="Preset's name" focus=${Ce()} />
    <${W} label="A light" on=${a.light} onChange=${u=>l("light",u)} />
    <div class="row even">
      ${!t&&r`<${f} class="danger" onClick=${c}>Remove<//>`}
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var Yc=({item:e,edit:t})=>r`<div class="row">
  <p class="grow"><${vn} item=${e} /> <small>${B(e.amount,Kc[e.unit],e.unit)}</small></p>
  <${f} aria-label="Edit the preset ${e.name}" onClick=${t}>Edit<//>
</div>`;function jn({view:e,send:t}){let o=Object.entries(e.presets).map(([i,c])=>({preset:i,...c})),n=ve(o,i=>i.preset,"presets"),[a,s]=pe("new preset",null),l=()=>s({...Vc,preset:`p${$e().slice(0,8)}`});return r`<${y} title="Presets">
    <small>Each starts in one tap on Play. The first heads the box's scene list.</small>
    ${n.length>0&&r`<ul class="rows">
      ${n.map(i=>r`<li key=${i.key}><${i.editing?Dr:Yc} ...${i} send=${t} /></li>`)}
    </ul>`}
    ${a?r`<${Dr} item=${a} gone close=${()=>s(null)} send=${t} />`:r`<${f} onClick=${l}>Add a preset<//>`}
  <//>`}var zc=3,Hn=e=>x("spend_points",e),qn=e=>r`<span class="captioned"><${ze} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function Jc({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,l=Object.keys(e.special).filter(p=>e.special[p]).map(p=>[p,p]),i=t.map(p=>[p.group,p.name]),{least_per_move:c,most_per_move:u}=o,m=p=>d=>n(p,{character:s,...d});return r`<${Y} title="More for ${e.name}">
    <${q} of=${s} submit="Ready these" onSave=${m("ready_points")} fields=${[j("amount","Points to ready",c,{min:c,max:u}),i.length&&ce("group","Into",[["","Their own pool"],...i]),Q("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${q} of=${s} submit="Spend these" onSave=${p=>a({character:s,...p})} fields=${[j("own","Own points",0,Hn("own"),{wide:!0}),...i.length?[j("shared","Group points",0,Hn("shared")),ce("group","From",i)]:[],...l.length?[j("special","Specialised points",0,Hn("special")),ce("purpose","For",[["","No purpose"],...l])]:[],le("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${q} of=${s} submit="Award experience" onSave=${m("award_experience")}
      fields=${[j("amount","Experience earned",1,x("award_experience","amount"))]} />
    <${q} of=${s} submit="Ready experience" onSave=${m("ready_experience")} fields=${[Q("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),j("amount","Experience to ready",1,x("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([p,d])=>r`<${q} of=${s} key=${p} submit="Spend on ${p}"
        fields=${[j("amount",`${p}: ${d} readied`,d,{min:1,max:d})]}
        onSave=${({amount:$})=>m("spend_experience")({aspect:p,amount:$})} />`)}
  <//>`}function Ur({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:l,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),m=Object.entries(e.special).filter(([,$])=>$),p=($,h)=>r`<${X} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,d=($,h)=>r`<${X} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&r`<small>Hidden from players</small>`}</h3>
      <${qn} kind="total" label="Total" count=${e.points} />
      <${qn} kind="ready" label="Ready" count=${e.ready} />
      ${m.map(([$,h])=>r`<${qn} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${l>0&&r`<div class="row">
      ${p("Ready")}
      ${u.map($=>p(`Ready in ${$.name}`,{group:$.group}))}
      ${m.map(([$])=>p(`Ready for ${$}`,{purpose:$}))}
      ${lo(Math.min(e.ready,i.spend_cap,zc)).map($=>d(`Spend ${$}`,{own:$}))}
      ${m.map(([$])=>d(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${Jc} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var Xc=Ht.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function Zc({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,l=ne(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),m=u.filter($=>!c[$]),p=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:i}),d=$=>n("ask_consent",{group:s,character:t,amount:$});return r`<div class="stack waiting" role="group" aria-label="${l}'s request">
    <div class="row">
      <b class="grow">${l} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&r`<${X} of=${l} label="One more" onClick=${()=>d(i+1)} />`}
      <${X} of=${l} label="Withdraw" onClick=${()=>d(0)} />
    </div>
    ${u.map($=>r`<div class="row">
        <span class="grow">${ne(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,b])=>r`<${X} of=${ne(o,$)} label=${h}
            aria-pressed=${c[$]===b} onClick=${()=>p($,b)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&r`<${X} of=${l} label="All agree" disabled=${!m.length}
        onClick=${()=>m.forEach($=>p($,!0))} />`}
      <${X} of=${l} label="Spend ${i} from ${e.name}" class="primary" disabled=${m.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function Wr({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(l=>ne(t,l)).join(", ")} · for the ${e.lasts}</small></h3>
      <${ze} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(l=>e.ready&&!e.asks[l]).map(l=>r`<${X} of=${s} label="${ne(t,l)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:l})} />`)}
    </div>
    ${Object.keys(e.asks).map(l=>r`<${Zc} key=${l} pool=${e} spender=${l} view=${t} send=${o} spend=${n} />`)}
    <${Y} title="More for ${s}">
      <${I} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function jr({view:e,send:t}){function o({name:n,lasts:a,...s}){let l=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return l.length?t("add_group_pool",{group:Ee(),name:n,lasts:a,members:l}):void F("Tick at least one member.")}return r`<${Y} title="New group pool">
    <${q} submit="Open the pool" onSave=${o} fields=${[Q("name","Pool's name","",{wide:!1}),ce("lasts","Lasts for",Xc),...e.characters.map(n=>le(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var Qc=Ht.filter(e=>e!=="conflict"),eu={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function Gn({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=io(e,"spend");async function l(c){let u=await t("spend_points",c),m=u?.rolls[0];if(m&&!e.characters.find(p=>p.character===c.character).shown){let p=m.faces.reduce((d,$)=>d+$);s({roll:m,text:`${ne(e,c.character)}, unseen: +${p}`})}return u}let i={view:e,send:t,spend:l};return r`<${y} title="Ready Pools" class="economy" aside=${o>0&&r`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?r`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${I} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:r`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&r`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>r`<${Ur} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>r`<${Wr} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${co} latest=${a} />
    <div>
      <${jr} view=${e} send=${t} />
      <${Y} title="End a scene, subplot or adventure">
        <div class="row even">
          ${Qc.map(c=>r`<${I} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${Y} title="Limits">
        <${q} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(eu).map(([c,u])=>j(c,u,n[c],x("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var Hr=Object.keys(Qo),tu={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","A sixth die clears the pool: all six are rolled, and it empties.","Our house rule: Clear does the same with fewer dice, to end a stretch early."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch. The last three Watches' names are ours too."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off an effect. Our house rule: one may count dice instead, and each die takes its own time off.","Our house rules: both roll in the open. A change to a larger scale clears too, and no change of scale moves the day or the hour."]};function Kn(){return r`<${y} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${Hr.map(e=>r`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${Hr.map(e=>r`<td>${Qo[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(tu).map(([e,t],o)=>r`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>r`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var Ro=30,ou=3,nu=12,[su,Vn,St,Ct,au,Yn]=[340,190,38,334,34,170];function ru(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,l)=>(a+l)*n)}function qr({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function Gr({points:e,marks:t,empty:o,stale:n}){if(!e.length)return r`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),l=e.filter(([g])=>g>=a-Ro),i=l.map(([,g])=>g),[c,u]=[Math.min(...i),Math.max(...i)],m=Math.max(u-c,nu)*.56,[p,d]=[(c+u)/2-m,(c+u)/2+m],$=g=>Math.max(St,Ct-(a-g)/Ro*(Ct-St)),h=g=>Yn-(g-p)/(d-p)*(Yn-au),b=l.map(([g,S],N)=>`${N&&g-l[N-1][0]<ou?"L":"M"}${$(g).toFixed(1)} ${h(S).toFixed(1)}`),v=t.filter(g=>g.end_s>=a-Ro),T=[`The weight is ${s.toFixed(0)} g`,...v.map(qr)].join("; ");return r`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${su} ${Vn}" role="img" aria-label=${T}>
    ${ru(p,d).map(g=>r`<path class="grid" d="M${St} ${h(g)}H${Ct}" />
        <text x=${St-4} y=${h(g)+3} text-anchor="end">${g} g</text>`)}
    ${v.map(g=>{let[S,N]=[$(g.start_s),12+t.indexOf(g)%2*13];return r`<g class="mark ${g.kind}">
        <rect x=${S} y=${N+4} width=${Math.max($(g.end_s)-S,2)} height=${Yn-N-4} />
        <text x=${Math.min(S,Ct-38)} y=${N} text-anchor="middle">${qr(g)}</text>
      </g>`})}
    <path class="weight" d=${b.join("")} />
    <text x=${St} y=${Vn-6}>${Ro} s ago</text>
    <text x=${Ct} y=${Vn-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var zn="/api/gm/traces";function Kr({recording:e,note:t,send:o}){let[n,a]=_(null);C(()=>{ee(zn).then(a,()=>{})},[e]);let s=i=>Se(`${zn}/${i}`).then(a,c=>F(c.message)),l=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return r`<${W} label="Record a trace" hint=${l} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&r`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&r`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>r`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${zn}/${i}" download aria-label="Download ${i}">Download</a>
          <${I} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var lu={off:"Off",searching:"Searching",connected:"Connected"},Vr={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},iu={points:[],marks:[],diagnostic:{}},cu=.5;function uu(e){let[t,o]=_(iu);return C(()=>{let n=null,a=!1,s=({since_s:c,points:u,...m})=>o(p=>{let d=u[0]?.[0]??1/0,$=c===null?[]:p.points.filter(([h])=>h>=c&&h<d);return{...m,points:[...$,...u]}});function l(){a&&!document.hidden?n??=ft("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,l()});return i.observe(e.current),document.addEventListener("visibilitychange",l),()=>{i.disconnect(),document.removeEventListener("visibilitychange",l),n?.close()}},[]),t}function mu({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>cu?"may miss small stones":"quiet",l=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:l,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return r`<dl class="sensor-facts">
    ${Object.entries(u).map(([m,[p,d]])=>r`<div><dt>${m}</dt><dd>${p}${d&&r`<small>${d}</small>`}</dd></div>`)}
  </dl>`}function du({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=P({grams:500});if(!e)return r`<${E} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${w} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${x("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:l}=e,i=c=>()=>o("calibrate",{action:c});return r`<div class="sensor-guide stack">
    ${Vr[s]&&r`<small>Calibration, step ${Vr[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${l}</p>
    <div class="row even">
      ${s!=="done"&&r`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function Jn({view:{sensed:e},send:t}){let o=k(),{points:n,marks:a,diagnostic:s}=uu(o),l=e.link==="connected",i=r`<span class="sensor-link ${e.link}">${lu[e.link]}</span>`,c=l&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return r`<${y} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&r`<p class="muted">${s.why}</p>`}
      ${e.trouble&&r`<p class="error" role="alert">${e.trouble}</p>`}
      <${Gr} points=${n} marks=${a} empty=${c} stale=${!l} />
      ${l&&r`<${mu} sensed=${e} ...${s} />`}
      <${du} sensed=${e} send=${t} />
      <${Kr} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var pu=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],$u=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function Xn({view:e,send:t}){return r`<${y} title="House rules">
    <${te} label="Real dice" options=${pu} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${$u.map(([o,n,a])=>r`<${W} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${W} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${W} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var Yr=x("Row","low"),Po=x("RandomTable","rows").max,Be=Object.keys(We),Xe=(e,t)=>Xs[e.tiers][t]??"",fu=e=>/^-?\d+$/.test(e)&&e>=Yr.min&&e<=Yr.max,hu=e=>Be.find(t=>We[t].includes(Number(e))),Lo=(e,t=null)=>({text:"",headline:"",low:String(e),high:"",tier:t});function Tt(e){let t=e==="simple"?Be.map(o=>Lo("",o)):Object.values(We).flat().sort((o,n)=>o-n).map(o=>Lo(o));return{name:"",formula:Le[0],kind:e,tiers:"severity",rows:t}}function Ze(e){let t=({text:o,headline:n,low:a,high:s,tier:l})=>e.kind==="simple"?{text:o,headline:n,tier:l,low:"",high:""}:{text:o,headline:n,tier:null,low:String(a),high:s===a?"":String(s)};return{...e,rows:e.rows.map(t)}}var Zn=e=>!!(e.text||e.headline),Qe=({draft:e,edits:t=0},o)=>({draft:{...e,...o},edited:!0,edits:t+1});function et(e){let t=e.rows.map(({text:o,headline:n,low:a,high:s,tier:l},i)=>{if(e.kind==="simple")return{text:o,headline:n,tier:l};let c=[a,s||a];if(!c.every(fu))throw new Error(`Row ${i+1} needs a whole number, up to a million, as its total.`);return{text:o,headline:n,low:Number(c[0]),high:Number(c[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function zr(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??hu(s.low)??Be[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(Be.map(a=>[a,0])),n=a=>String(We[a][o[a]++%We[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function Io({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?Lo("",o.tier):Lo(Number(o.high||o.low)+1)}var Jr=({follows:e,draft:t})=>!!e&&!t.rows.some(Zn),Xr=(e,t)=>({...Qe(e,{formula:t}),unfitted:e.unfitted||Jr(e)});function Zr(e,t){let{draft:o,follows:n}=e;if(!Jr(e))return{...Qe(e,zr(o,t)),follows:n&&t,unfitted:!1};let{formula:a,rows:s}=Tt(t),l=t==="simple"&&!Le.includes(o.formula)?a:o.formula;return{...Qe(e,{kind:t,rows:s,formula:l}),follows:t,unfitted:t!=="simple",page:0}}function bu({draft:e,follows:t},o){let n=t==="simple"&&Le.includes(o.formula);if(n&&e.kind==="simple")return e;let{kind:a,rows:s}=n?Tt("simple"):Ze(o),l=s.length;for(let[i,c]of e.rows.entries()){if(!Zn(c))continue;let{text:u,headline:m}=c;i<l?s[i]={...s[i],text:u,headline:m}:s.push({...Io({kind:a,rows:s}),text:u,headline:m})}return{...e,kind:a,rows:s}}async function Et({current:e,update:t}){let{unfitted:o,draft:{formula:n}}=e();if(!o)return;let a=await G(`${ue}/blank`,JSON.stringify({formula:n})),s=l=>l.unfitted&&l.draft.formula===n;t(l=>s(l)&&{draft:bu(l,a),unfitted:!1,page:0,removed:null})}function Qr(e){let{unfitted:t,draft:{formula:o}}=e.workspace,[n,a]=_();return C(()=>{let l=t&&setTimeout(()=>Et(e).then(()=>a(),({message:i})=>a({formula:o,message:i})),mo);return()=>clearTimeout(l)},[t,o]),n?.formula===o?n.message:void 0}var el=x("Row","text"),_u=5,gu=/\[\[([^[\]\n]*)$/,vu=/^[^[\]\n]*\]\]/,tl=e=>e.preventDefault();function yu({id:e,names:t,more:o,marked:n,onPick:a}){let s=k();return C(()=>[s.current,document.activeElement].forEach(l=>l.scrollIntoView({block:"nearest"})),[]),r`<div ref=${s} id=${e} class="tables-names" role="listbox" aria-label="Tables to link to" onMouseDown=${tl}>
      ${t.map((l,i)=>r`<button type="button" role="option" tabindex="-1" id=${`${e}-${i}`} aria-selected=${i===n}
          onClick=${()=>a(l)}>${l}</button>`)}
    </div>
    ${o>0&&r`<small>Type on to find ${o} more.</small>`}`}function ol({number:e,text:t,links:o,inHand:n,onText:a,onFocus:s,onNext:l}){let i=k(),c=ke(),[u,m]=_(null),p=u?ho(o.names,u.letters):[],d=p.slice(0,_u),$=d.length>0,h=$?u.marked%d.length:0,b=o.brokenIn(t),v=({value:A,selectionEnd:M})=>gu.exec(A.slice(0,M));function T(){let A=v(i.current);m(A&&{letters:A[1],marked:0}),a(i.current.value)}function g(A,M,V=M){if(t.length-(V-M)+A.length>el.maxlength)return F("That row is full. Shorten it first.");i.current.focus(),i.current.setRangeText(A,M,V,"end"),T()}function S(A){let M=i.current.selectionEnd,V=vu.exec(t.slice(M))?.[0]??"";g(_t(A),v(i.current)?.index??M,M+V.length)}let N=(A,M)=>g(/\S/.test(t[M-1]??"")?` ${A}`:A,M);function L(){let A=document.activeElement===i.current?i.current.selectionEnd:t.length;t.slice(0,A).endsWith("[[")?g("",A):N("[[",A)}function K(){if(!o.own)return F("Name the table first. It rolls twice by linking to itself.");N(`Roll twice: ${_t(o.own)}; ${_t(o.own)}`,t.length)}function O(A){let M=oe=>()=>m({...u,marked:h+d.length+oe}),V={ArrowDown:M(1),ArrowUp:M(-1),Escape:()=>m(null)},me=$?()=>S(d[h]):l,De=po(A)?me:$&&!A.isComposing&&V[A.key];De&&(A.preventDefault(),De())}let J=()=>u&&v(i.current)?.[1]!==u.letters&&m(null);return r`<textarea ref=${i} rows="2" ...${el} aria-label=${`Row ${e} text`} enterkeyhint="next"
      placeholder=${`Row ${e}: what goes wrong?`} value=${t} aria-autocomplete="list"
      aria-controls=${$?c:void 0} aria-activedescendant=${$?`${c}-${h}`:void 0}
      aria-invalid=${b.length>0} aria-describedby=${b.length>0?`${c}-broken`:void 0}
      onInput=${T} onKeyDown=${O} onKeyUp=${J} onClick=${J} onFocus=${s} onBlur=${()=>m(null)} />
    ${b.length>0&&r`<small id=${`${c}-broken`} class="error">No table is called “${b.join("\u201D or \u201C")}”.</small>`}
    ${$&&r`<${yu} id=${c} names=${d} more=${p.length-d.length} marked=${h} onPick=${S} />`}
    ${n&&r`<span class="spoken" aria-live="polite">${$&&`${B(p.length,"table")} to link to`}</span>
      <div class="row tables-tools" onMouseDown=${tl}>
        <${f} onClick=${L}>Link a table<//>
        <${f} onClick=${K}>Roll twice<//>
      </div>`}`}var Fo=25,Bo=e=>Math.floor(e/Fo);function wu(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function xu({draft:e,at:t,found:o,fixed:n,headlines:a,entry:s,onChange:l,onTotals:i,onRemove:c}){let u=e.rows[t],m=b=>`Row ${t+1} ${b}`,p=b=>v=>l({...u,[b]:v.target.value}),d=e.kind==="simple",$=o?.tiers[t];return r`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return r`<b>${d?Xe(e,u.tier):u.low}${u.high&&`\u2013${u.high}`}</b>`;if(d)return r`<select aria-label=${m("tier")} value=${u.tier} onChange=${p("tier")}>
        ${Be.map(v=>r`<option value=${v}>${Xe(e,v)}</option>`)}
      </select>`;let b=v=>i({...u,low:v.target.value,tier:null});return r`<input type="number" aria-label=${m("from")} value=${u.low} onInput=${b} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${m("to")} value=${u.high} placeholder=${u.low}
        onInput=${v=>i({...u,high:v.target.value})} />`})()}</div>
    <p class="tables-odds" data-tier=${Be.find(b=>Xe(e,b)===$)}>
      ${o&&r`<span>${wu(o.odds[t])}</span> <small>${!d&&$}</small>`}
    </p>
    ${n?r`<p class="tables-text">${u.headline&&r`<b>${u.headline}</b>`}${u.text}</p>`:r`<div class="tables-text">
            ${a&&r`<input ...${x("Row","headline")} aria-label=${m("headline")} placeholder="Headline, or its opening words"
              value=${u.headline??""} onInput=${p("headline")} />`}
            <${ol} number=${t+1} text=${u.text} onText=${b=>l({...u,text:b})} ...${s} />
          </div>
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${c}>✕</button>`}
  </li>`}function nl({draft:e,found:t,fixed:o,page:n=0,removed:a,links:s,onChange:l,onEnd:i}){let c=k(),u=Ve(c),{rows:m}=e,[p,d]=_(()=>m.some(O=>O.headline)),$=(O,J,...A)=>[...m.slice(0,O),...A,...m.slice(O+J)],h=(O,J)=>{u(`[data-row="${O}"] textarea`),l({rows:$(O,0,J),page:Bo(O),removed:null})},b=O=>{u(".tables-restore");let J=Bo(m.length-2);l({rows:$(O,1),page:Math.min(n,J),removed:{at:O,row:m[O]}})},v=O=>{u(`[data-row="${O}"] textarea`),l({page:Bo(O)})},T=n*Fo,[g,S]=_(0),N=Bo(g)===n&&g<m.length?g:T,L=O=>r`<${bt} count=${m.length} size=${Fo} page=${n} onPage=${O} />`,K=m.slice(T,T+Fo).map((O,J)=>{let A=T+J,M=A+1<m.length?()=>v(A+1):i;return r`<${xu} key=${A} ...${{draft:e,at:A,found:t,fixed:o,headlines:p,entry:{links:s,inHand:A===N,onFocus:()=>S(A),onNext:M}}} onRemove=${()=>b(A)}
      onTotals=${me=>l({rows:$(A,1,me),follows:null,unfitted:!1})}
      onChange=${me=>l({rows:$(A,1,me)})} />`});if(a&&!o){let O=Math.max(0,Math.min(a.at-T,K.length));K.splice(O,0,r`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>h(a.at,a.row)}>Put the removed row back</button></li>`)}return r`<div class="stack" ref=${c}>
    ${!o&&r`<${W} label="Show headlines" hint="A few words for each row, to read at a glance" on=${p} onChange=${d} />
      <small>Dice such as <b>2d4</b> are rolled, and <b>[[Name]]</b> draws from that table. Enter goes to the next row.</small>`}
    ${L(O=>l({page:O}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${K}</ol>
    ${L(O=>{u(".tables-pager select"),l({page:O})})}
    ${!o&&r`<button type="button" class="button" disabled=${m.length>=Po}
      onClick=${()=>h(m.length,Io(e))}>Add a row</button>`}
  </div>`}function sl({current:e,update:t}){let o=Oe(),[n,a]=_({turn:0}),s=k();C(()=>{n.draw&&s.current.lastElementChild.scrollIntoView({block:"nearest"})},[n]);async function l(){await Et({current:e,update:t});let i=await G(`${ue}/sample`,JSON.stringify(et(e().draft)));a(({turn:c})=>({draw:i,turn:c+1}))}return r`<div class="stack" role="group" aria-label="Sample" ref=${s}>
    <${f} onClick=${()=>o.run(l)}>Sample draw<//>
    <${Ne} text=${o.problem} />
    <${yo} ...${!o.problem&&n} />
  </div>`}var al=" (copy)",rl=(e,t)=>`${Ae(e)}?${new URLSearchParams({version:t})}`,cl=({version:e,draft:t})=>({version:e,draft:t,base:t,edited:!1,theirs:null,page:0,removed:null,follows:null,unfitted:!1}),ll=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function ku(e,t){if(!t)return{version:"",edited:!0,theirs:null};let{version:o}=t,n=Ze(t.table);return o===e.version||ll(n,e.base)?{version:o,base:n,theirs:null,...!e.edited&&{draft:n}}:e.edited&&!ll(e.draft,n)?{theirs:{version:o,draft:n}}:cl({version:o,draft:n})}function il(e){let t=[...e.draft.name].slice(0,D-al.length).join("")+al;return{..._n(e,t),edited:!0,saved:null,version:null,fixed:!1,theirs:null}}function ul({view:e,workspace:t,current:o,update:n,onClose:a}){let s=Oe(),l=k();l.current=e.library.find($=>$.table===t.saved)?.version??"";let i=()=>!!o().saved&&o().version!==l.current;async function c(){let $=await Ie(Ae(o().saved)).catch(h=>{if(h.code!=="not_found")throw h});n(h=>ku(h,$))}let u=e.library.map($=>$.version).join();C(()=>n($=>or($,e.library)),[u]),C(()=>{(i()||o().theirs)&&s.run(()=>o().saved&&c())},[l.current]);async function m($){let{keys:[h]}=await G(ue,JSON.stringify({tables:[$]}));return n(()=>({saved:h})),Ie(Ae(h))}async function p($=o().version){if(o().closed||o().saved&&!o().edited)return;await Et({current:o,update:n}),n(bo);let{draft:h,saved:b,edits:v}=o();if(!h.name.trim())throw new Error("Give the table a name, then save it.");let T=et(h);try{let{version:g}=await(b?He(rl(b,$),JSON.stringify(T)):m(T));n(S=>({version:g,theirs:null,edited:S.edits!==v}))}catch(g){if(g.code!=="table_changed")throw g}await c()}async function d(){let{draft:$,saved:h,version:b}=o();h&&(await Se(rl(h,b)),n(()=>({saved:null,closed:!0})),F(`Deleted ${$.name}.`),a())}return{busy:s.busy,problem:s.problem,behind:i(),save:()=>s.run(p),remove:()=>s.run(d),copy:()=>s.run(()=>n(il)),keepBoth:()=>s.run(()=>o().theirs&&(n(il),p())),keepMine:()=>s.run(()=>p(t.theirs.version)),keepTheirs:()=>s.run(()=>n($=>$.theirs&&cl($.theirs)))}}var ml=({saving:e})=>r`<div class="tables-conflict stack" role="group" aria-label="Two versions">
  <p role="alert">
    <b>Another device has changed this table.</b> Your edits are not saved yet. Keep both saves yours as a copy.
  </p>
  <div class="row even">
    <${I} label="Keep theirs" question="Throw away your unsaved changes?" yes="Throw away"
      onConfirm=${e.keepTheirs} />
    <${I} label="Keep mine" question="Replace the other device's changes? Undo cannot bring them back."
      yes="Replace" onConfirm=${e.keepMine} />
    <${f} class="primary" onClick=${e.keepBoth}>Keep both<//>
  </div>
</div>`;var Su=[["simple","Simple"],["advanced","Advanced"]],Cu=[["severity","Severity"],["rarity","Rarity"]],dl=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:"",headline:""}))});function Tu({draft:e,unfitted:t},o){let n=de(()=>JSON.stringify(dl(e)),[e]),[a,s]=_(o?{shape:n,found:o}:{}),l=k(Promise.resolve());return C(()=>{if(n===a.shape||t)return;let i=!0;async function c(){if(i)try{let m=await G(`${ue}/odds`,JSON.stringify(et(dl(e))));i&&s({shape:n,found:m})}catch(m){i&&s({problem:m.message})}}let u=setTimeout(()=>l.current=l.current.then(c),mo);return()=>{i=!1,clearTimeout(u)}},[n,t]),{...a,stale:n!==a.shape}}function Eu({draft:e,edit:t,update:o,onEnd:n}){let a=k(),s=c=>o(u=>Xr(u,c)),l=c=>c!==e.kind&&o(u=>Zr(u,c)),i=c=>({enterkeyhint:"next",onKeyDown:u=>po(u)&&(u.preventDefault(),c())});return r`<div class="tables-settings">
    <${w} label="Table name">
      <input maxlength=${D} value=${e.name} onInput=${c=>t({name:c.target.value})}
        onChange=${()=>o(bo)} ...${i(()=>a.current.focus())} />
    <//>
    <div class="row fields">
      <${w} label="Dice">
        <input ref=${a} ...${x("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} value=${e.formula}
          onFocus=${c=>c.target.select()} onInput=${c=>s(c.target.value)} ...${i(n)} />
      <//>
      ${Le.map(c=>r`<${f} onClick=${()=>s(c)}>${c}<//>`)}
    </div>
    <${te} label="Kind" options=${Su} value=${e.kind} onChoose=${l} />
    <${te} label="Tiers named by" options=${Cu} value=${e.tiers}
      onChoose=${c=>t({tiers:c})} />
  </div>`}function Au({saved:e,edited:t,version:o},{busy:n,behind:a,problem:s}){return n?"Working\u2026":e&&o===""?"Deleted on another device. Save it to keep it":t||!e?"Not saved yet":a?s?"Out of date. Go back and open it again":"Working\u2026":"Saved"}function Ou(e,t){let o=[...Object.values(e.scale_tables),...Object.values(e.places).map(l=>l.table)],n=be(e.library),s=(e.library.find(l=>l.table===t).linked_from??[]).map((l,i)=>i===Js-1?"more":n.get(l));return[o.includes(t)?" A place or scale still draws from it.":"",s.length?` Links to it will break in ${new Intl.ListFormat("en-GB").format(s)}.`:""].join("")}function pl(e){let{view:t,workspace:o,examined:n,update:a,onClose:s}=e,{draft:l,saved:i,fixed:c,edited:u,page:m,removed:p,theirs:d}=o,$=k(),h=oe=>$.current.querySelector(oe)?.focus(),b=Qr(e),{found:v,stale:T,...g}=Tu(o,n),S=o.unfitted?b:g.problem,N=de(()=>er(t.library,i,l.name),[t.library,i,l.name]),L=ul(e),K=t.library.some(oe=>oe.table===i),O=oe=>a(nt=>Qe(nt,oe));function J({rows:oe,...nt}){oe&&O({rows:oe}),a(()=>nt)}let A=u?r`<${I} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${s} />`:r`<${f} onClick=${s}>Back<//>`,M=(oe,nt)=>r`<a class="button" download href=${`${Ae(i)}/export.${oe}`}>${nt}</a>`,V=[...tr(l.rows,N),...v?.warnings??[]],me=l.rows.filter(oe=>!oe.text.trim()).length,De=[Au(o,L),S?"no odds":V.length>0&&B(V.length,"warning"),me>0&&B(me,"blank row")];return r`<div ref=${$}><${y} title=${l.name.trim()||"New table"} aside=${A} class=${T?"tables-stale":""}>
    ${c?r`<p class="muted">Built in, and rolled on ${l.formula}. Copy it to make it your own.</p>`:r`<${Eu} draft=${l} edit=${O} update=${a} onEnd=${()=>h("textarea")} />`}
    <${nl} ...${{draft:l,fixed:c,page:m,removed:p,links:N}} onChange=${J} onEnd=${()=>h(".tables-bar > .primary")}
      found=${v?.odds.length===l.rows.length?v:null} />
    <${$o} warnings=${V} />
    <${sl} current=${e.current} update=${a} />
    ${K&&r`<div class="row even">
      ${!u&&M("csv","Export CSV")} ${!u&&M("md","Export Markdown")}
      ${!c&&r`<${f} onClick=${L.copy}>Copy<//>
        <${I} label="Delete" class="danger" onConfirm=${L.remove}
          question=${`Delete ${l.name}? Undo cannot bring it back.${Ou(t,i)}`} />`}
    </div>`}
    <div class="tables-bar">
      ${d&&r`<${ml} saving=${L} />`}
      <div class="grow">
        <p role="status">${c?"Built in":De.filter(Boolean).join(" \xB7 ")}</p>
        <${Ne} text=${L.problem??S} />
        ${!L.problem&&V.length>0&&r`<small aria-hidden="true">${V[0]}</small>`}
      </div>
      ${!d&&r`<${f} class="primary" onClick=${c?L.copy:L.save}>${c?"Copy":"Save table"}<//>`}
    </div>
  <//></div>`}var $l=tn/2**20,Fe=25,fl=e=>new Blob(["\uFEFF",e]),Qn=null,es=e=>e.replace(/[[\]\s]+/g," ").trim();function Nu(e){let t=new Map([...e].reverse().map(n=>[es(n.name).toLowerCase(),n.typed?.trim()])),o=(n,a)=>{let s=t.get(es(a).toLowerCase());return s?`[[${es(s)}]]`:n};return e.map(({typed:n,...a})=>({...a,name:(n??a.name).trim(),rows:a.rows.map(s=>({...s,text:s.text.replace(/\[\[([^[\]\n]+)\]\]/g,o)}))}))}function Mu({lines:e}){let[t,o]=_(0);if(!e.length)return null;let n=t*Fe<e.length?t:0,a=({line:s,part:l})=>l?s?`${l}, row ${s}`:l:`Line ${s}`;return r`<details>
    <summary>${B(e.length,"line")} left out</summary>
    <div class="stack">
      <${bt} count=${e.length} size=${Fe} page=${n} onPage=${o} />
      <ul class="rows" aria-label="Left out">
        ${e.slice(n*Fe,(n+1)*Fe).map(s=>r`<li>
          <div><small class="muted">${a(s)}: ${s.why}</small></div>
          ${s.text}
        </li>`)}
      </ul>
    </div>
  </details>`}function Ru({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=_(0),[l,i]=_(o),c=({low:u,high:m,tier:p})=>e.kind==="simple"?Xe(e,p):u===m?u:`${u}\u2013${m}`;return r`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${D} value=${e.typed??e.name}
        onInput=${u=>n({typed:u.target.value})} />
    </div>
    <details open=${l} onToggle=${u=>i(u.target.open)}>
      <summary>${B(e.rows.length,"row")} on ${e.formula}</summary>
      ${l&&r`<div class="stack">
        <${bt} count=${e.rows.length} size=${Fe} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*Fe,(a+1)*Fe).map(u=>r`<dt>${c(u)}</dt><dd>${u.headline&&r`<b>${u.headline}</b><br />`}${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function Lu(e,t){let o=new Set(e.filter(a=>!t.some(s=>s.table===a))).size,n=e.length-o;return o?`Saved ${B(o,"table")}.${n?` Left out ${B(n,"duplicate")}.`:""}`:`Nothing was added: you have ${n===1?"that table":"those tables"} already.`}function hl({view:e,workspace:{pasted:t,reading:o},current:n,update:a,onClose:s}){let l=Oe(),i=k(),c=Ve(i),u=o?.tables.filter(S=>!S.left)??[],m=(S,N)=>l.run(async()=>{if(S.size>tn)throw new Error(`That is over ${$l} MB. Split it into smaller files.`);let L=N?{...n().reading?.settled,...N}:{},K=new URLSearchParams({name:S.name??"",...L}),O=await G(`${ue}/preview?${K}`,S);Qn=S.name?S:null;let J=n().reading?.tables??[],A=(V,me)=>{let{typed:De,left:oe}=J[me]?.name===V.name?J[me]:{};return{...V,typed:De,left:oe}},M=O.tables.map(A);a(()=>({reading:{...O,tables:M,settled:L,uploaded:!!S.name}}))});function p(S,N){return o.uploaded&&!Qn?l.run(()=>Promise.reject(new Error("Go back and choose the file again."))):m(o.uploaded?Qn:fl(t),{[S]:N})}async function d({target:S}){S.files[0]&&await m(S.files[0]),S.value=""}let $=S=>N=>a(({reading:L})=>({reading:{...L,tables:L.tables.map((K,O)=>O===S?{...K,...N}:K)}})),h=()=>l.run(async()=>{if(n().closed||!n().reading)return;let N=Nu(n().reading.tables).filter(K=>!K.left).map(({left:K,...O})=>O);if(N.some(K=>!K.name))throw new Error("Give each table a name, then save.");let{keys:L}=await G(ue,JSON.stringify({tables:N}));a(()=>({closed:!0})),F(Lu(L,e.library)),s()});function b(){if(!o)return s();l.run(()=>{c("textarea"),a(()=>({reading:null}))})}let v=()=>r`
    <p class="muted">
      A spreadsheet (.xlsx, .ods or CSV), Markdown or Obsidian notes, Foundry VTT, Roll20, 5etools, Perchance,
      or a list copied from a book, up to ${$l} MB and ${B(Po,"row")}.
      You see what was read before anything is saved.
    </p>
    <${w} label="Upload a file"><input type="file" onChange=${d} /><//>
    <${w} label="Or paste a table">
      <textarea rows="8" value=${t} onInput=${({target:{value:S}})=>a(()=>({pasted:S}))} />
    <//>`,T=()=>r`
    ${Object.entries(sa).map(([S,N])=>S in(o.choices??{})&&r`<${W} key=${S} label=${N} on=${o.choices[S]} onChange=${L=>p(S,L)} />`)}
    <${$o} warnings=${o.warnings} />
    <${Mu} lines=${o.left_out??[]} />
    <ul class="rows">
      ${o.tables.map((S,N)=>r`<${Ru} key=${`${N} ${o.tables.length} ${S.rows.length}`} table=${S} at=${N}
        startOpen=${o.tables.length===1} onChange=${$(N)} />`)}
    </ul>`,g=o&&`${B(o.tables.length,"table")}, ${B(o.warnings.length,"warning")}`;return r`<div ref=${i}>
    <${y} title=${o?"Preview":"Import"} aside=${r`<${f} onClick=${b}>Back<//>`}>
      <div class="stack">${o?T():v()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${l.busy?"Working\u2026":g}</p>
          <${Ne} text=${l.problem} />
        </div>
        <${f} class="primary" disabled=${o?u.length===0:!t.trim()}
          onClick=${o?h:()=>m(fl(t))}>
          ${o?`Save ${B(u.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function Pu({view:e,onOpen:t}){let o=Oe(),n=be(e.library),a=l=>o.run(async()=>{let{table:i,examination:c,version:u}=await Ie(Ae(l.table)),m=Ze(i);t({saved:l.table,version:u,fixed:l.built_in,draft:m,base:m},c)}),s=l=>t({draft:Tt(l),follows:l});return r`<${y} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(l=>r`<li key=${l.table}>
          <button type="button" onClick=${()=>a(l)}>
            <span class="grow">
              <b>${n.get(l.table)}</b>
              <small>${l.formula} · ${B(l.rows,"row")}${l.built_in&&" \xB7 built in"}</small>
            </span>
            ${l.table===e.table&&r`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ne} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>s("simple")}>New simple table<//>
      <${f} onClick=${()=>s("advanced")}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total, of any dice.</small>
  <//>`}function Do({view:e}){let[t,o]=Xa("tables",null),n=k(),a=k(),s=Ve(n),l=k({workspace:t}),i=l.current;function c(m,p){l.current===i&&(l.current={workspace:m},a.current=p,s(m?.follows?".tables-settings input":".card-head button, .tables-library button"),o(m))}let u={workspace:t,current:()=>i.workspace,update(m){i.workspace={...i.workspace,...m(i.workspace)},l.current===i&&o(i.workspace)},onClose:()=>c(null)};return r`<div class="tables" ref=${n}>
    ${!t&&r`<${Pu} view=${e} onOpen=${c} />`}
    ${t?.draft&&r`<${pl} view=${e} examined=${a.current} ...${u} />`}
    ${t&&!t.draft&&r`<${hl} view=${e} ...${u} />`}
  </div>`}Do.belongsToTheBox=!0;var Iu=8;function Bu(e,t,{amount:o,unit:n,light:a}){let s=e.effects.some(c=>c.preset===t),l=a?s?"Relight":"Light":s?"Restart":"Start",i=Wt[e.scale];return o*(ie[n]??i)<=i?`${l}, 1 die`:l}function Fu({view:e,send:t}){let{values:o,set:n}=P({counts:gt(e)}),a=Object.entries(e.presets),s=e.mode==="time";return a.length===0?r`<small>Add presets on World, to start each in one tap.</small>`:r`<div class="row taps">
      ${a.map(([l,i])=>r`<${ye} key=${l} caption=${Bu(e,l,i)} disabled=${i.unit==="dice"&&!e.scale}
          onClick=${()=>t("start_preset",{preset:l,...s&&o})}>${i.name}<//>`)}
    </div>
    ${s&&r`<${xo} view=${e} value=${o.counts} onChoose=${l=>n("counts",l)} />`}`}var Du=({item:e,send:t})=>r`<li class="row">
  <p class="grow timer ran-out"><b>${e.name}</b> has run out <small>Hidden</small></p>
  <${f} class="primary" aria-label="Seen: ${e.name}" onClick=${()=>t("mark_seen",{effects:[e.effect]})}>Seen<//>
</li>`;function ts({view:e,send:t}){let[o,n]=_(!1),{effects:a,expired:s}=e,l=a.filter((i,c)=>o||c<Iu||i.last_die);return r`<${y} title="Timers" class="scene"
    aside=${r`<span role="status">${s.length>0&&r`<b class="badge">${s.length} ran out</b>`}</span>`}>
    ${e.mode!=="overflow"&&r`<${Fu} view=${e} send=${t} />`}
    ${s.length+a.length>0&&r`<ul class="rows">
      ${s.map(i=>r`<${Du} key=${i.effect} item=${i} send=${t} />`)}
      ${l.map(i=>r`<li key=${i.effect} class="row"><${ko} item=${i} /><${So} item=${i} send=${t} /></li>`)}
    </ul>`}
    ${l.length<a.length&&r`<${f} onClick=${()=>n(!0)}>Show all ${a.length}<//>`}
    ${a.length>0&&r`<${Co} view=${e} />`}
  <//>`}var bl=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function os({view:e,send:t}){let o=P({...Ge("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=P({name:""},"region"),[a,s]=_(null),l=Object.entries(e.watch_sets);async function i(){let p={watch_names:Ke("Watch",o.values),watch_word:o.values.word.trim()},d=await t("configure",p);return d&&o.forget(),d}async function c(p){o.edited&&!await i()||await t("save_watch_set",{name:p})&&(n.forget(),F(`Kept these names for ${p}.`))}function u(){let p=n.values.name.trim(),d=new Map(l).get(p);if(!d||!o.edited&&bl(d,e.watches))return c(p);let $=`${p} has names already: ${d.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>c(p)})}function m(p){let d=async()=>await t("use_watch_set",{name:p})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${p}?`,yes:"Throw away",onYes:d}):d()}return r`<${y} title="Watches">
    <${E} onSubmit=${i}>
      <${ao} kind="Watch" form=${o} />
      <div class="row fields">
        <${w} label="The word for one"><input required maxlength=${D} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${l.length>0&&r`<ul class="rows">
      ${l.map(([p,d])=>r`<li key=${p} class="row">
          <p class="grow"><b>${p}</b><small>${d.names.join(", ")}</small></p>
          <${f} aria-label="Use ${p}" disabled=${bl(d,e.watches)} onClick=${()=>m(p)}>Use<//>
          <${f} aria-label="Remove ${p}" onClick=${()=>t("remove_watch_set",{name:p})}>Remove<//>
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${u}>
      <${w} label="Keep these names for a region">
        <input required maxlength=${D} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
    ${a&&r`<${pt} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var _l=9;function ns({view:e,send:t}){let[o,n]=_(!1),a=({scale:m})=>!!m&&m!==Mo(e),s=new Set([...Object.keys(lt),...Object.keys(e.places)]),l={...lt,...e.places},i=[...s].map(m=>({name:m,...l[m]})).sort((m,p)=>a(m)-a(p)),c=i.filter(({name:m},p)=>o||p<_l||m===e.where);async function u(m){m.name===e.place||!await t("set_place",{name:m.name})||a(m)&&F(`Hits will draw from ${m.name} on the ${kt[m.scale]}.`)}return r`<${y} title="Where" class="scene" aside=${!e.where&&r`<small>No named place</small>`}>
    <div class="row taps">
      ${c.map(m=>r`<${ye} key=${m.name} aria-pressed=${m.name===e.where}
          caption=${a(m)&&`on the ${kt[m.scale]}`} onClick=${()=>u(m)}>${m.name}<//>`)}
      ${i.length>_l&&r`<${f} aria-expanded=${o} onClick=${()=>n(!o)}>${o?"Fewer":`All ${i.length} places`}<//>`}
    </div>
  <//>`}var Me="/api/wifi",ss=({of:e})=>r`<b><bdi>${e}</bdi></b>`,as="The box's screen shows its new address.";function Uu({wifi:{state:e,network:t,address:o}}){let n=o.replace("http://","");return{off:r`The box is set to leave the network alone.`,unavailable:r`The box cannot use Wi-Fi.`,searching:r`Looking for a network that the box knows. If there is none, it makes a hotspot.`,joining:r`Joining <${ss} of=${t} />…`,connected:r`On <${ss} of=${t} />, at ${n}`,wired:r`On a cable, at ${n}`,hotspot:r`On its own hotspot, <${ss} of=${t} />, at ${n}`}[e]}function Wu({network:e,idle:t,trouble:o,onJoin:n,onClose:a}){let[s,l]=_(e?.name??""),[i,c]=_(""),[u,m]=_(!1),p=Ce(),d={autocomplete:"off",autocapitalize:"none",autocorrect:"off",spellcheck:!1},$=e?.security==="password"&&!e.known,h=e?.known?"Leave it empty, unless it has changed.":!e&&"Leave it empty for an open network.";return r`<${E} class="stack wifi-join" onSubmit=${()=>n(s,i)}>
    ${!e&&r`<${w} label="Network's name">
      <input ref=${p} value=${s} required maxlength="32" ...${d} onInput=${b=>l(b.target.value)} />
    <//>`}
    ${e?.security!=="open"&&r`<div class="row fields">
      <label class="field">
        <span>Password</span>
        <input ref=${e&&p} type=${u?"text":"password"} value=${i} required=${$}
          ...${d} onInput=${b=>c(b.target.value)} />
      </label>
      <${f} aria-pressed=${u} onClick=${()=>m(!u)}>Show<//>
    </div>
    ${h&&r`<small>${h}</small>`}`}
    ${o&&r`<p class="error" role="alert">${o}</p>`}
    <p class="muted">
      Phones lose the box until they join that network too. ${as} If it cannot join, it makes its hotspot.
    </p>
    <div class="row even">
      <${f} onClick=${a}>Cancel<//>
      <button class="button primary" disabled=${!t}>Join</button>
    </div>
  <//>`}function ju({strength:e,security:t,known:o,current:n}){let a=e>=60?"strong":e>=35?"fair":"weak",s={open:"open",unsupported:!o&&"needs a login, so the box cannot join"}[t],l=[n?"joined":o&&"known",t&&`${a} signal`,s].filter(Boolean).join(", ");return l[0].toUpperCase()+l.slice(1)}function Hu({network:e,idle:t,onPick:o,onForget:n,children:a}){let{name:s,security:l,known:i,current:c}=e,u=c?` The box leaves it now, for another or its hotspot. ${as}`:"";return r`<li class="row">
    <span class="grow wifi-name"><bdi>${s}</bdi><small>${ju(e)}</small></span>
    ${i&&r`<${I} label="Forget" aria-label="Forget ${s}" disabled=${!t}
      question="Forget “\u2068${s}\u2069”?${u}" onConfirm=${n} />`}
    ${!c&&!a&&(i||l!=="unsupported")&&r`<${f} aria-label="Choose ${s}" disabled=${!t} onClick=${o}>Choose<//>`}
    ${a}
  </li>`}function qu({state:e,network:t,nearby:o,known:n}){let a=n.filter(s=>!o.some(l=>l.name===s)).map(s=>({name:s}));return[...o,...a].map(s=>({...s,known:n.includes(s.name),current:e==="connected"&&s.name===t})).sort((s,l)=>l.current-s.current)}function Gu({wifi:e,idle:t,live:o,onChoose:n}){let[a,s]=_(null),[l,i]=_(null);C(()=>{o&&!a&&ee(`${Me}/countries`).then(({countries:m})=>s(m),()=>{})},[o]),C(()=>i(null),[e.country]);let c=l??e.country??"",u=Object.entries(a??{}).sort(([,m],[,p])=>m.localeCompare(p));return r`<${E} class="row fields" onSubmit=${()=>n(c)}>
    <${w} label="Country, for the radio's channels">
      <select value=${c} required onChange=${m=>i(m.target.value)}>
        ${!a?.[c]&&r`<option value=${c}>${c||"Not set"}</option>`}
        ${u.map(([m,p])=>r`<option value=${m}>${p}</option>`)}
      </select>
    <//>
    <button class="button" aria-label="Set the country" disabled=${!t}>Set</button>
  <//>`}function Uo(){let{view:e,status:t}=wa(`${Me}/live`,Me),[o,n]=_(null),[a,s]=_("");if(C(()=>s(""),[e?.busy]),!e)return r`<${y} title="Wi-Fi"><p class="muted">Asking the box…</p><//>`;let l=t==="live",i=l&&!e.busy,c=!["off","unavailable"].includes(e.state),u=h=>(s(""),n(h)),m=h=>h.then(()=>u(null),b=>s(b.message)),p=()=>m(G(`${Me}/scan`)),d=h=>r`<${Wu} network=${h} idle=${i} trouble=${a} onClose=${()=>u(null)}
    onJoin=${(b,v)=>m(G(`${Me}/join`,{name:b,password:v}))} />`,$=o===null&&a||e.problem?.message;return r`<${y} title="Wi-Fi" class="wifi" aside=${e.busy&&r`<span class="muted">Working…</span>`}>
    <p role="status"><${Uu} wifi=${e} /></p>
    ${!l&&r`<p class="muted">If the box has changed network, join the same one on this device. ${as}</p>`}
    ${$&&r`<p class="error" role="alert">${$}</p>`}
    ${c&&r`<ul class="rows">
        ${qu(e).map(h=>r`<${Hu} key=${h.name} network=${h} idle=${i} onPick=${()=>u(h.name)}
            onForget=${()=>m(G(`${Me}/forget`,{name:h.name}))}>${o===h.name&&d(h)}<//>`)}
      </ul>
      ${o===""&&d()}
      <div class="row even">
        ${e.state==="hotspot"?r`<${I} label="Find networks" disabled=${!i} onConfirm=${p}
              question="The hotspot stops for some seconds while the box looks. Phones may have to join it again." />`:r`<${f} disabled=${!i} onClick=${p}>Find networks<//>`}
        <${f} disabled=${!i} onClick=${()=>u("")}>Type a name<//>
        ${e.state!=="hotspot"&&r`<${I} label="Make a hotspot" disabled=${!i} onConfirm=${()=>m(G(`${Me}/hotspot`))}
          question="The box leaves its Wi-Fi network and makes its own. Its screen shows how to join." />`}
      </div>`}
    ${e.state!=="off"&&r`<${Gu} wifi=${e} idle=${i} live=${l} onChoose=${h=>m(He(`${Me}/country`,{country:h}))} />`}
  <//>`}Uo.belongsToTheBox=!0;var R=(e,t)=>({Card:e,when:t}),ot=e=>e.mode==="overflow",tt=e=>!ot(e),vl=e=>ot(e)&&e.overflow?.ended===!1,Ku=e=>ot(e)&&!vl(e),Vu=e=>tt(e)||e.expired.length>0,gl=e=>e.ready_pools.on,rs=e=>e.party.on,yl=[{id:"play",title:"Play",waiting:e=>e.pending.length+e.expired.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[R(Tn),R(un,tt)],[R(Rn,vl),R(Pn,Ku),R(No,tt),R(ts,Vu),R(wo,tt)],[R(No,ot),R(wo,ot),R(ns,tt),R(Bn,tt),R(An)]]},{id:"bowls",title:"Bowls",when:ot,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[R(Jn)],[R(Wn)]]},{id:"party",title:"Party",when:e=>gl(e)||rs(e),waiting:e=>e.claims.length+(rs(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[R(Gn,gl)],[R(In,rs)],[R(hn)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[R(yn),R(jn)],[R(os)],[R(pn)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[R(Do)],[R(Dn)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[R(On),R(En)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[R(Xn),R(dn)],[R($n),R(so),R(uo)],[R(Uo),R(Oo),R(Kn)]]}];var wl=(e,t)=>e.filter(o=>o.when?.(t)??!0);function Yu(){let[e,t]=_(location.hash);return C(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function zu({children:e}){let[t]=Fs(o=>console.error(o));return t?r`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function Ju({tab:e,shown:t,view:o,send:n,resuming:a}){let s=k(null);t&&(s.current=o);let l=s.current;if(!l)return null;let i=({Card:c})=>r`<${zu} key=${c}>
    <${c} key=${c.belongsToTheBox??l.campaign_id} view=${l} send=${n} resuming=${a} />
  <//>`;return r`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(c=>r`<div class="column">${wl(c,l).map(i)}</div>`)}
  </div>`}function Xu({tabs:e,current:t,view:o}){return r`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>r`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${$t} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&r`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function Zu({view:e,status:t}){let[o,n]=_("");return r`<div class="banners" role="alert">
    ${t==="offline"&&r`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&r`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&r`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function Qu(){let{view:e,status:t,reopen:o,...n}=ka(),{skipped:a,send:s}=Ta(e,n.send),l=Ca(e),i=Yu();if(t==="unpaired")return r`<main class="unpaired"><${sn} onPaired=${o} /></main>`;e&&ia(e);let c=e?wl(yl,e):[],u=c.find(m=>m.id===i)??c[0];return r`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&r`<${Xu} tabs=${c} current=${u} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${Zu} view=${e} status=${t} />
      ${c.map(m=>r`<${Ju} key=${m.id} tab=${m} shown=${m===u} ...${{view:e,send:s,resuming:l}} />`)}
      ${e&&r`<${Ea} view=${e} send=${s} skipped=${a} />`}
      <p class="spoken" aria-live="polite">${e&&`${la(e)} ${zt(e)}`}</p>
    </main>
  </div>`}cs();Es(r`<${Qu} /><${$a} />`,document.getElementById("app"));
